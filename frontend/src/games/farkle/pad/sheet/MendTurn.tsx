import { useState, type FormEvent } from "react";
import { t } from "@/kit/i18n";
import { readScore } from "@/kit/i18n/readScore";
import type { Refused, TableProps } from "@/kit/net/link";
import { explain } from "@/kit/server/refusals";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { Button, Dialog, ErrorNote, Words } from "@/kit/ui";
import type { FarkleState, SheetEntry } from "@/protocol";
import { useEntry } from "../useEntry";
import { awayWords, bookWords } from "../words";
import { ScoreField } from "./ScoreField";

interface MendTurnProps extends TableProps<FarkleState> {
  entry: SheetEntry;
  round: number;
  onClose(): void;
}

function whyNot(refusal: Refused): string {
  const { refused } = awayWords().mend;
  return Object.hasOwn(refused, refusal.code)
    ? refused[refusal.code as keyof typeof refused]
    : explain(refusal);
}

/** Changes what an earlier typed turn scored. */
export function MendTurn({ link, state, entry, round, onClose }: MendTurnProps) {
  const words = awayWords().mend;
  const { farkle } = bookWords().pad;
  const was = entry.kind === "bank" ? entry.points : 0;
  const [text, setText] = useState(was ? String(was) : "");
  const [unreadable, setUnreadable] = useState(false);
  const { sent, write, asking, refusal } = useEntry(link, String(state.step));
  const name = nameOf(state, entry.seat);

  function mend(points: number | undefined) {
    setUnreadable(points === undefined);
    if (points === undefined) return;
    if (points === was) return onClose();
    write({
      command: { type: "mend", step: state.step, seat: entry.seat, turn: entry.turn!, points },
      summary: `${name}: ${was || farkle} → ${points || farkle}`,
      onWritten: onClose,
    });
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    mend(readScore(text));
  }

  const fault = unreadable ? t.app.number.whole : refusal && whyNot(refusal);
  return (
    <Dialog title={<Words>{words.title(name, round)}</Words>} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <ScoreField
          label={words.really(String(was || farkle))}
          invalid={Boolean(fault)}
          value={text}
          onValue={setText}
        />
        <ErrorNote>{fault}</ErrorNote>
        <p className="small-print">{words.follows}</p>
        <div className="button-row">
          {was > 0 && (
            <Button variant="wax" aria-disabled={sent} onClick={() => mend(0)}>
              {words.wasFarkle}
            </Button>
          )}
          <Button type="submit" variant="brass" aria-disabled={sent}>
            {words.save}
          </Button>
        </div>
      </form>
      {asking}
    </Dialog>
  );
}
