import { useEffect, useState } from "react";
import { navigate } from "@/kit/navigation/router";
import { send, session } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import type { State } from "@/protocol";
import { inPlay, seatOf } from "@/kit/net/state";
import { Button, ErrorNote, useTapGuard } from "@/kit/ui";

/** Stepping out, and leaving for good. Offline a leave has to wait, and until it goes one can stay. */
export function Leaving({ me, state }: { me: string; state: State }) {
  const [stage, setStage] = useState<"asking" | "leaving">();
  const guard = useTapGuard(stage ?? "staying");
  const words = t.app.menu;
  const seated = seatOf(state, me) !== undefined;
  const exit = state.stake ? "road" : state.daily ? "daily" : "";
  const coins = (state.stake ?? state.wager)?.coins;
  const warning = coins
    ? words.leaveStake(coins)
    : state.daily
      ? t.app.door.leaveDaily
      : words.leaveSure;
  // Closing the menu is staying too.
  useEffect(() => () => session.withdraw("leave"), []);

  async function leave() {
    setStage("leaving");
    try {
      await send({ type: "leave" });
    } catch (error) {
      // `stale` is a leave that was withdrawn. Any other refusal means that we are gone already.
      if (error instanceof Refused && error.code === "stale") return;
    }
    player.keepLastRoom("");
    navigate(exit, { replace: true });
  }
  function stay() {
    session.withdraw("leave");
    setStage(undefined);
  }
  function goOn() {
    if (!stage && seated && inPlay(state)) setStage("asking");
    else if (stage !== "leaving") void leave();
  }

  return (
    <>
      {stage && <ErrorNote>{stage === "asking" ? warning : words.leaving}</ErrorNote>}
      <div className="button-row" {...guard}>
        {(seated || stage) && (
          <Button onClick={stage ? stay : () => navigate(exit)}>
            {stage ? words.stay : words.stepOut}
          </Button>
        )}
        <Button variant="wax" icon="door" aria-disabled={stage === "leaving"} onClick={goOn}>
          {stage === "asking" ? words.leaveYes : words.leave}
        </Button>
      </div>
    </>
  );
}
