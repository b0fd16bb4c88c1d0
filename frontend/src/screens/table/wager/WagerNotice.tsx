import { useEffect } from "react";
import { roadWords } from "@/features/regulars/words";
import type { TableProps } from "@/kit/net/link";
import { inPlay, seatOf } from "@/kit/net/state";
import { send, session } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { Button, Parchment, useTapGuard } from "@/kit/ui";
import { notify } from "@/kit/ui/notify";
import type { State, Wager } from "@/protocol";
import { usePurse } from "./usePurse";
import { wagerWords } from "./words";
import "./wager.css";

function told(state: State, { coins, pledges, winner }: Wager, own?: string): string {
  const words = wagerWords();
  const [offerer = "", matcher] = Object.keys(pledges);
  if (winner && !own) return words.wonBy(nameOf(state, winner), coins);
  if (winner) return winner === own ? roadWords().won(coins) : roadWords().lost(coins);
  if (matcher) return words.agreed(2 * coins);
  if (offerer !== own) return words.theyOffer(coins, nameOf(state, offerer));
  const rival = state.players.find((seat) => seat.id !== own && !seat.left);
  return words.youOffer(coins, nameOf(state, rival?.id ?? ""));
}

/** How a wager stands, and for its two players the way to match it or call it off. */
export default function WagerNotice({ link, state, wager }: TableProps & { wager: Wager }) {
  const words = wagerWords();
  const { coins, pledges, winner } = wager;
  const own = seatOf(state, link.me)?.id;
  const standing = `${coins} ${Object.keys(pledges).join()} ${winner}`;
  const purse = usePurse(standing);
  const guard = useTapGuard(standing);
  const { attempt, failure } = useAttempt();
  // An answer may wait for the connection, and must not then agree to a later offer, or make one.
  const answers = Object.values(pledges)[0]?.id;
  const putDown = (coins: number) => () =>
    void attempt(() => send({ type: "wager", coins, answers }));
  const isOpen = own && !winner && !inPlay(state);
  const isAsked = isOpen && !(own in pledges);
  // Someone who can't match an offer may answer it with all that they have.
  const answer = Math.min(coins, purse ?? coins);
  const text = told(state, wager, own);

  // On a phone this notice may be out of sight, so it is also told on top.
  const kind = isAsked ? "offer" : "speech";
  useEffect(() => (isOpen ? notify({ kind, text }) : undefined), [isOpen, kind, text]);
  useEffect(
    () =>
      link.onUpdate((update) => {
        if (!winner && !update.state.wager)
          notify({ kind: "speech", text: wagerWords().calledOff });
      }),
    [link, winner],
  );
  // An answer that is still waiting for the connection was to the wager as it stood.
  useEffect(() => () => session.withdraw("wager"), [standing]);

  return (
    <Parchment className="wager stack centred" aria-label={words.title} {...guard}>
      <p role="status">
        <b>{text}</b>{" "}
        {own && purse !== undefined && !inPlay(state) && <span>{roadWords().inPurse(purse)}</span>}
      </p>
      {isAsked && (
        <p className="small-print">
          {answer ? `${words.about} ${roadWords().playMoney}` : words.empty}
        </p>
      )}
      {isOpen && failure?.code !== "stale" && <FailureNote failure={failure} />}
      {isOpen && (
        <div className="button-row">
          <Button onClick={putDown(0)}>{isAsked ? words.decline : words.callOff}</Button>
          {isAsked && answer > 0 && (
            <Button variant="wax" icon="coins" onClick={putDown(answer)}>
              {(answer < coins ? words.offerLess : words.match)(answer)}
            </Button>
          )}
        </div>
      )}
    </Parchment>
  );
}
