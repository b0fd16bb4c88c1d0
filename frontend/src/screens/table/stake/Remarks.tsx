import { useEffect, useState } from "react";
import { local } from "@/kit/browser/storage";
import type { TableLink } from "@/kit/net/link";
import type { FarkleState, SeatState } from "@/protocol";
import { Portrait } from "@/kit/scene";
import { Icon, IconButton } from "@/kit/ui";
import { character, roadWords } from "@/features/regulars/words";
import { occasionIn, type Occasion } from "./occasions";

const HEARD_FOR_MS = 8000;

interface Remark {
  occasion: Occasion;
  /** Of the state that the move led to. */
  step: number;
}

interface RemarksProps {
  link: TableLink;
  /** The state as it is on the table. It lags the server's, so no remark gives a throw away. */
  shown: FarkleState;
  seat: SeatState;
  regular: string;
}

function useRemark({ link, shown, seat, regular }: RemarksProps): string | undefined {
  const [remarks, setRemarks] = useState<Remark[]>(() =>
    shown.players.some(({ score }) => score) ? [] : [{ occasion: "greeting", step: 0 }],
  );
  const [faded, setFaded] = useState<Remark>();
  useEffect(
    () =>
      link.onUpdate(({ events, state: { step } }) => {
        const occasion = occasionIn(events, seat.id);
        if (occasion) setRemarks((earlier) => [...earlier, { occasion, step }]);
      }),
    [link, seat.id],
  );
  const made = remarks.filter(({ step }) => step <= shown.step);
  const latest = made.at(-1);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(latest), HEARD_FOR_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  const { says } = character(regular);
  if (shown.phase === "finished") {
    return says[shown.winners.includes(seat.id) ? "winning" : "losing"][0];
  }
  if (!latest || latest === faded) return undefined;
  const lines = says[latest.occasion];
  const times = made.filter(({ occasion }) => occasion === latest.occasion).length;
  return lines[(times - 1) % lines.length];
}

/** The regular's own place beside the table, where their words cover nothing. */
export function Remarks(props: RemarksProps) {
  const { regular, shown } = props;
  const [muted, setMuted] = useState(() => local.read("remarks-muted", false));
  const remark = useRemark(props);
  const { name, temperament, habit } = character(regular);
  const words = roadWords();
  const said = !muted && remark;
  return (
    <section className="remarks" aria-label={name}>
      <Portrait regular={regular} />
      <div className="remarks-words">
        <div aria-live="polite">
          {said && (
            <p key={said} className="remark">
              <span className="sr-only">{`${name}: `}</span>
              <span>{said}</span>
            </p>
          )}
        </div>
        {!said && (
          <p className="remarks-habit">
            {Boolean(shown.stake?.coins) && (
              <b>
                <Icon name="coins" />
                <span>{` ${words.stake} ${shown.stake?.coins} · `}</span>
              </b>
            )}
            <span>{`${temperament}. ${habit}`}</span>
          </p>
        )}
      </div>
      <IconButton
        icon={muted ? "muted" : "sound"}
        variant="quiet"
        label={words.muteRemarks}
        aria-pressed={muted}
        onClick={() => {
          local.write("remarks-muted", !muted);
          setMuted(!muted);
        }}
      />
    </section>
  );
}
