import { Suspense, type ReactNode } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import { seatToMove, seatToPlay } from "@/kit/net/state";
import { Clock, Strip } from "@/kit/tabletop/controls/Strip";
import { sendAndForget } from "@/kit/tabletop/controls/useMove";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { Button, useTapGuard } from "@/kit/ui";
import { needed } from "../ending";
import { exactGap, houseRulesOf, playsAlone } from "../goal";
import { countsForBestScore } from "../solo/tenTurns";
import { housePlaysAll, seatsInPlay } from "../turn/prompt";

const ToBeat = lazyPart(() => import("../solo/ToBeat"));

interface NoticesProps extends TableProps<FarkleState> {
  /** Empty on the big screen. */
  me: string;
  /** A real-dice table's own way to stop waiting for someone. */
  skip?: ReactNode;
}

/** It may stand where Roll was a moment ago, and the next person may be away too. */
function SkipButton({ link, state }: TableProps<FarkleState>) {
  return (
    <Button onClick={() => sendAndForget(link, { type: "skip" })} {...useTapGuard(state.step)}>
      {t.game.notices.skip}
    </Button>
  );
}

/** The turn clock or the wait for someone absent, whichever is running for this `reason`. */
export function Countdown({
  link,
  state,
  me,
  reason,
}: NoticesProps & { reason: "away" | "turn_clock" }) {
  const words = t.game.notices;
  const { countdown } = state;
  if (countdown?.reason !== reason || state.paused) return null;
  const away = reason === "away";
  return (
    <Clock
      key={countdown.until}
      link={link}
      since={countdown.since}
      until={countdown.until}
      text={(away ? words.away : words.clock)(nameOf(state, countdown.seat))}
      mine={Boolean(seatToPlay(state, me))}
      compact={!away}
    >
      {away && state.host === me && <SkipButton link={link} state={state} />}
    </Clock>
  );
}

/** A table that is patient, or has real dice, waits for the absent without a clock. */
function Absence({ link, state, me, skip }: NoticesProps) {
  const seat = seatToMove(state);
  const waits = (state.patient || state.real_dice) && !state.countdown && !state.paused;
  if (!waits || !seat || seat.connected || seat.house || seat.bot) return null;
  return (
    <Strip text={t.variants.waits(nameOf(state, seat.id))}>
      {state.host === me && (skip ?? <SkipButton link={link} state={state} />)}
    </Strip>
  );
}

/** What stays true for a while. A running clock comes first, so that nothing pushes it off a phone. */
export function Notices({ atStake, ...table }: NoticesProps & { atStake: number }) {
  const { link, state, me } = table;
  const words = t.game.notices;
  if (state.phase === "finished") return null;
  // Where this device has other seats to play, the big buttons are theirs.
  const housed = !housePlaysAll(state, me) && seatsInPlay(state, me).find((seat) => seat.house);
  const gap = !state.last_round && exactGap(state, atStake);
  const lastTurns = state.round && state.round === houseRulesOf(state).turns && !playsAlone(state);
  return (
    <>
      <Countdown {...table} reason="away" />
      <Absence {...table} />
      <Suspense>{countsForBestScore(state, me) && <ToBeat state={state} />}</Suspense>
      {gap && <Strip kind="ending" text={gap} />}
      {lastTurns && (
        <Strip kind="ending" title={`${words.lastRound}:`} text={t.variants.turns.last} />
      )}
      {housed && (
        <Strip text={t.game.say.housePlays(nameOf(state, housed.id))}>
          <Button onClick={() => sendAndForget(link, { type: "take_back" })}>
            {t.game.moves.takeBack}
          </Button>
        </Strip>
      )}
      {state.last_round ? (
        <Strip kind="ending" title={`${words.lastRound}:`} text={needed(state, atStake)} />
      ) : (
        Boolean(state.overtimes) && (
          <Strip kind="ending" title={`${words.overtime}:`} text={words.inOvertime(state.target)} />
        )
      )}
    </>
  );
}
