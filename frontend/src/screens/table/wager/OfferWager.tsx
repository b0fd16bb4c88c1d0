import { useEffect, useState, type FormEvent } from "react";
import { roadWords } from "@/features/regulars/words";
import { readScore } from "@/kit/i18n/readScore";
import { send, session } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Dialog, Field } from "@/kit/ui";
import { usePurse } from "./usePurse";
import { wagerWords } from "./words";

const USUAL_COINS = 5;

export default function OfferWager() {
  const [asking, setAsking] = useState(false);
  const purse = usePurse();
  if (purse === 0) return null;
  return (
    <>
      <Button icon="coins" onClick={() => setAsking(true)}>
        {wagerWords().title}
      </Button>
      {asking && <HowMany purse={purse} onClose={() => setAsking(false)} />}
    </>
  );
}

function HowMany({ purse, onClose }: { purse?: number; onClose(): void }) {
  const words = wagerWords();
  const [typed, setTyped] = useState<string>();
  const amount = typed ?? String(Math.min(USUAL_COINS, purse ?? USUAL_COINS));
  const { attempt, busy, failure, fail } = useAttempt();
  // An offer that is still waiting for the connection goes with its dialog.
  useEffect(() => () => session.withdraw("wager"), []);

  function offer(event: FormEvent) {
    event.preventDefault();
    const [coins, most] = [readScore(amount) ?? 0, purse ?? USUAL_COINS];
    if (coins < 1 || coins > most) fail({ code: "bad_message", text: words.outOfRange(most) });
    else void attempt(() => send({ type: "wager", coins }).then(onClose));
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form className="stack" onSubmit={offer}>
        <p>{`${words.about} ${roadWords().playMoney}`}</p>
        {purse && <b>{roadWords().inPurse(purse)}</b>}
        <Field label={words.amount} inputMode="numeric" value={amount} onValue={setTyped} />
        <FailureNote failure={failure} />
        <Button type="submit" variant="wax" aria-disabled={busy}>
          {words.offer}
        </Button>
      </form>
    </Dialog>
  );
}
