import { useEffect, useState } from "react";
import { askAsMe } from "@/features/player/ask";
import { signInOffer } from "@/features/player/signInOffer";
import { useStore } from "@/kit/browser/signal";
import { t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import { useAnswer } from "@/kit/net/useRead";
import { useView } from "@/kit/server/connection";
import { useNotice } from "@/kit/server/notices";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { randomHex } from "@/kit/browser/random";
import { Button, Dialog, ErrorNote, isolate, useTapGuard } from "@/kit/ui";
import { notify } from "@/kit/ui/notify";
import type { MyKnock } from "@/protocol";
import { knocked, isThatYouDialog } from "./question";
import { Sign } from "./Sign";
import { WaysBack } from "./WaysBack";
import { comingBackWords } from "./words";

/**
 * Offers the ways to sign in again. After a knock it waits for the innkeeper, even while closed.
 */
export default function IsThatYou() {
  const asked = useStore(isThatYouDialog);
  const waiting = useStore(knocked);
  const [refused, setRefused] = useState(false);
  const close = () => isThatYouDialog.set(undefined);

  function onRefused() {
    if (asked) setRefused(true);
    else notify({ kind: "offer", text: comingBackWords().knock.refused });
  }

  if (waiting) return <Knocking open={Boolean(asked)} onClose={close} onRefused={onRefused} />;
  return (
    <Dialog title={t.app.door.isThatYou} onClose={close}>
      <div className="stack">
        {refused && <ErrorNote>{comingBackWords().knock.refused}</ErrorNote>}
        <WaysBack name={asked?.name ?? ""} />
      </div>
    </Dialog>
  );
}

/** Null once the server has forgotten the knock. */
function readKnock(): Promise<MyKnock | null> {
  return askAsMe<MyKnock>("GET", "/knock").catch((error) => {
    if (error instanceof Refused && error.code === "not_found") return null;
    throw error;
  });
}

interface KnockingProps {
  open: boolean;
  onClose(): void;
  onRefused(): void;
}

function Knocking({ open, onClose, onRefused }: KnockingProps) {
  const words = comingBackWords().knock;
  const { me } = useView();
  // An earlier knock's answer must not be taken for this one's.
  const [wait] = useState(() => randomHex(8));
  const { answer: knock, refresh } = useAnswer(me ? ["knock", me, wait] : undefined, readKnock);
  useNotice("my_knock", refresh);
  const { attempt, failure } = useAttempt();
  const guard = useTapGuard("waiting");

  useEffect(() => {
    if (knock === undefined || knock?.answer === "waiting") return;
    if (knock?.code) return signInOffer.set({ secret: knock.code, by: "innkeeper" });
    if (knock) onRefused();
    knocked.set(false);
  }, [knock, onRefused]);

  async function withdraw() {
    await askAsMe("DELETE", "/knock");
    knocked.set(false);
  }

  return (
    <Dialog open={open} title={t.app.door.isThatYou} onClose={onClose}>
      <div className="stack centred" {...guard}>
        <p role="status">{knock && words.show(isolate(knock.name))}</p>
        {knock && <Sign dice={knock.sign} />}
        <p className="small-print">{words.wait}</p>
        <FailureNote failure={failure} />
        <Button onClick={() => attempt(withdraw)}>{words.withdraw}</Button>
      </div>
    </Dialog>
  );
}
