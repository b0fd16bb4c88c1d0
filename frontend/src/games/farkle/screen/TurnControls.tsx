import { isForOneGame } from "@/kit/net/state";
import { use, type ReactNode } from "react";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import {
  Controls,
  MoveButton,
  spokenMoves,
  type ControlsProps,
} from "@/kit/tabletop/controls/Controls";
import { sendAndForget } from "@/kit/tabletop/controls/useMove";
import type { Slots } from "@/kit/tabletop/frame/slots";
import { Button, useTapGuard, type TapGuard } from "@/kit/ui";
import type { Scene } from "../animation/steps";
import { CharmControls } from "../charms/lazily";
import { badBank, bestTurn, needed } from "../ending";
import { exactGap } from "../goal";
import { MoversDice } from "../loadout/lazily";
import { Countdown } from "../notes/Notices";
import {
  caution,
  headline,
  hint,
  housePlaysAll,
  keysToPress,
  liftedInWords,
  seatsInPlay,
} from "../turn/prompt";
import type { Turn } from "../turn/useTurn";
import type { Moves } from "./useTurnMoves";

interface TurnControlsProps extends Pick<Slots, "finished" | "bigScreen"> {
  link: TableLink;
  scene: Scene;
  me: string;
  turn: Turn;
  moves: Moves;
  guard: TapGuard;
  /** What a pad for real dice shows in place of the usual words and buttons. */
  pad?: Partial<ControlsProps>;
}

/** The words and buttons under the table: for a turn, a pause, the house's play or the end. */
export function TurnControls(props: TurnControlsProps) {
  const {
    link,
    scene: { state, busy },
    me,
    turn,
    moves,
    guard,
    finished,
    bigScreen,
    pad,
  } = props;
  const { rules, seat, lifted, liftAll, keep, verdict, atStake } = turn;
  const { roll, bank, undo, picking, send, sent } = moves;
  const loses =
    bank.make && state.turn.options.length > 0 && badBank(state, atStake, rules) === "loses";
  const onlyCharm = picking && !state.turn.options.length;
  const undoGuard = useTapGuard(undo && state.step);

  const kinds = use(DieKinds);
  const spoken = [
    busy ? "" : needed(state, atStake) || exactGap(state, atStake),
    bestTurn(state),
    picking ? (keep.length ? liftedInWords(state, lifted, kinds) : keysToPress(state, kinds)) : "",
    ...spokenMoves([bank, roll, { key: "U", label: t.variants.undoBank, make: undo }]),
  ];
  const host = state.host === me;
  let buttons: ReactNode = seatsInPlay(state, me).length > 0 && (
    <>
      {state.phase === "playing" && (
        <MoveButton
          move={loses ? { ...bank, warning: t.game.moves.loses } : bank}
          variant={loses || onlyCharm ? "wood" : "brass"}
        />
      )}
      {onlyCharm && seat ? (
        <CharmControls {...{ state, seat, lifted }} send={send} />
      ) : (
        <MoveButton move={roll} variant="wax" />
      )}
    </>
  );
  if (state.phase === "finished") {
    const again = {
      label: t.game.playAgain,
      make: sent ? undefined : () => send({ type: "start" }),
    };
    buttons = !bigScreen && (host || finished) && (
      <>
        {host && !isForOneGame(state) && <MoveButton key="again" move={again} variant="brass" />}
        {finished}
      </>
    );
  } else if (state.paused && host) {
    const resume = {
      label: t.game.resume,
      make: () => sendAndForget(link, { type: "pause", paused: false }),
    };
    buttons = <MoveButton move={resume} variant="brass" />;
  } else if (housePlaysAll(state, me)) {
    const takeBack = {
      label: t.game.moves.takeBack,
      make: () => sendAndForget(link, { type: "take_back" }),
    };
    buttons = <MoveButton move={takeBack} variant="brass" />;
  }

  const featured =
    seat?.id ??
    (state.phase === "ordering" ? undefined : (state.waiting_for[0] ?? state.winners[0]));
  const featuredSeat = state.players.find(({ id }) => id === featured);
  return (
    <Controls
      seat={featuredSeat}
      headline={headline(state, me)}
      hint={busy ? "" : hint(state, me, verdict, rules)}
      spoken={spoken.filter(Boolean)}
      mine={Boolean(seat) && !state.paused}
      warning={picking && (verdict.kind === "idle" || Boolean(caution(verdict, state, rules)))}
      guard={guard}
      clock={
        state.countdown?.reason === "turn_clock" &&
        !state.paused && <Countdown link={link} state={state} me={me} reason="turn_clock" />
      }
      aside={
        bigScreen ? (
          state.phase === "playing" && <MoversDice seat={featuredSeat} />
        ) : undo ? (
          <Button key="undo" icon="undo" aria-keyshortcuts="U" onClick={undo} {...undoGuard}>
            {t.variants.undoBank}
          </Button>
        ) : (
          picking &&
          state.turn.options.length > 0 &&
          verdict.kind === "empty" && (
            <Button aria-keyshortcuts="A" onClick={liftAll}>
              {t.game.moves.all}
            </Button>
          )
        )
      }
      children={buttons}
      {...pad}
    />
  );
}
