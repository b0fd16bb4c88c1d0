import { t } from "@/kit/i18n";
import type { ReactNode } from "react";
import { useKeys } from "@/kit/browser/keys";
import type { TableProps } from "@/kit/net/link";
import { Loadouts } from "../loadout/lazily";
import type { FarkleState } from "@/protocol";
import { SheetButton } from "../pad/SheetButton";
import { mySeats, seatOf, seatToPlay, isForOneGame } from "@/kit/net/state";
import type { ControlsProps } from "@/kit/tabletop/controls/Controls";
import { Strip } from "@/kit/tabletop/controls/Strip";
import { useTurnCall } from "@/kit/tabletop/controls/useTurnCall";
import { Frame } from "@/kit/tabletop/frame/Frame";
import type { Slots } from "@/kit/tabletop/frame/slots";
import { WinsBox } from "@/kit/tabletop/frame/WinsBox";
import { MessageBox } from "@/kit/tabletop/tale/MessageBox";
import { useTapGuard } from "@/kit/ui";
import type { useScene } from "../animation/useScene";
import { SceneTable } from "../board/FarkleTable";
import { Scoreboard } from "../board/Scoreboard";
import { CharmControls } from "../charms/lazily";
import { aboutGame } from "../goal";
import { Notices } from "../notes/Notices";
import { useHouseNote } from "../notes/useHouseNote";
import { useLesson } from "../notes/useLesson";
import { presetName } from "@/features/houseRules/game";
import { RulesButton } from "../rules/HowToPlay";
import { comesLifted } from "../turn/keep";
import { housePlaysAll } from "../turn/prompt";
import type { Turn } from "../turn/useTurn";
import { TurnControls } from "./TurnControls";
import { useTurnMoves } from "./useTurnMoves";

/** Keys for writing in a turn of real dice. They stand in for Roll and Bank. */
export interface Pad {
  controls: Partial<ControlsProps>;
  /** A question that an entry has raised. */
  dialog: ReactNode;
  onKey(key: string): (() => void) | undefined;
}

interface ScreenProps extends TableProps<FarkleState>, Slots {
  shown: ReturnType<typeof useScene>;
  turn: Turn;
  pad?: Pad;
  /** In place of what is played to. */
  subtitle?: ReactNode;
  /** Takes the table's place: the standings above a phone's pad, or a television's sheet. */
  standings?: ReactNode;
  /** A real-dice table's buttons, which include its own undo. */
  tools?: ReactNode;
  /** Its button for passing over the turn of someone who is away. */
  skipTurn?: ReactNode;
}

/** All that a game of Farkle shows, and the keys that work on it. */
export function FarkleScreen(props: ScreenProps) {
  const {
    link,
    state: latest,
    coach,
    finished,
    shown,
    turn,
    pad,
    subtitle,
    standings,
    tools,
    skipTurn,
    ...slots
  } = props;
  const { scene, lines, recalled, dismiss } = shown;
  const { state, busy } = scene;
  const { diceCount, seat, lifted, toggle, liftAll, verdict, atStake } = turn;
  const me = slots.bigScreen ? "" : link.me;
  const house = useHouseNote(link, state, me, recalled);
  const moves = useTurnMoves(link, scene, me, turn, {
    typing: Boolean(pad),
    ownUndo: Boolean(tools),
    onMove: house.forget,
  });
  const { roll, bank, undo, picking } = moves;
  const { lesson, skip } = useLesson(scene, pad ? "" : me, verdict);

  // When any of these changes, the buttons mean something else, so a second tap must not count.
  const guard = useTapGuard(
    [
      state.phase,
      state.paused,
      state.turn.dice.length && !state.turn.options.length && state.step,
      housePlaysAll(state, me),
      state.real_dice && Boolean(pad),
      mySeats(state, me).length > 1 && seat?.id,
      seatToPlay(latest, me) && comesLifted(latest.turn, diceCount) && latest.step,
    ]
      .map((part) => part || "")
      .join(),
  );
  // A scorer who enters everyone's turns needs no call for each.
  useTurnCall(state.paused || (pad && mySeats(state, me).length > 1) ? undefined : seat?.id);
  const keyboard = useKeys((key) => {
    if (pad) return pad.onKey(key);
    if (key === "u") return undo;
    if (key === "escape") return scene.moment && dismiss;
    if (picking && key === "a") return liftAll;
    if (picking && /^[1-6]$/.test(key)) return () => toggle(Number(key) - 1);
    return [roll, bank].find((move) => move.key?.toLowerCase() === key)?.make;
  });

  // A phone has room under the buttons for the coach or for this, so with hints on it comes second.
  const note = (
    <div aria-live="polite" className="personal-note">
      {house.note ? (
        <Strip kind="note" text={house.note} onClose={house.forget} />
      ) : (
        lesson && <Strip kind="note" text={lesson} onClose={skip} />
      )}
    </div>
  );
  return (
    <Frame
      {...slots}
      className={pad && "game-with-pad"}
      title={state.daily ? t.app.door.daily : state.rules_name || presetName(state.preset)}
      subtitle={subtitle || aboutGame(state)}
      rules={<RulesButton game={state} />}
      notices={
        <>
          {tools}
          {pad?.dialog}
          <Notices link={link} state={state} me={me} atStake={atStake} skip={skipTurn} />
          {!state.hints && note}
          {seat && !busy && state.turn.options.length > 0 && (
            <CharmControls {...{ state, seat, lifted }} send={picking ? moves.send : undefined} />
          )}
        </>
      }
      onTapTable={dismiss}
      table={
        <>
          <SceneTable
            fill
            scene={scene}
            viewer={seatOf(state, me)?.id}
            diceCount={diceCount}
            lifted={lifted}
            atStake={atStake}
            showKeys={keyboard}
            onPick={
              seat && !pad && scene.dice !== "lost"
                ? (place) => picking && toggle(place)
                : undefined
            }
            onRoll={roll.make}
          />
          {standings}
        </>
      }
      controls={
        <TurnControls
          {...{ link, scene, me, turn, moves, guard, finished }}
          bigScreen={slots.bigScreen}
          pad={pad?.controls}
        />
      }
      coach={
        <>
          {coach?.(state, lifted, busy)}
          {state.hints && note}
        </>
      }
      messages={<MessageBox lines={lines} />}
      scores={
        <>
          <Scoreboard state={state} atStake={atStake} />
          {!slots.bigScreen && <SheetButton link={link} state={state} />}
          <Loadouts link={link} state={state} bigScreen={slots.bigScreen} />
          {!isForOneGame(state) && <WinsBox state={state} />}
        </>
      }
    />
  );
}
