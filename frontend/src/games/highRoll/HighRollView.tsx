import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import type { HighRollState } from "@/protocol";
import { DiceRow, RoundTable } from "@/kit/scene";

import { mySeats, seatOf, seatToPlay } from "@/kit/net/state";
import { useTurnCall } from "@/kit/tabletop/controls/useTurnCall";
import { Button, useTapGuard } from "@/kit/ui";
import { Controls, MoveButton, spokenMoves } from "@/kit/tabletop/controls/Controls";
import { Frame } from "@/kit/tabletop/frame/Frame";
import { Fuse } from "./Fuse";
import { MessageBox } from "@/kit/tabletop/tale/MessageBox";
import { nameOf, nameOfPerson, namesOf } from "@/kit/tabletop/tale/narration";
import { WinsBox } from "@/kit/tabletop/frame/WinsBox";
import { HelpButton } from "@/kit/tabletop/frame/HelpButton";
import { isDim, seatingOf, tagOf } from "@/kit/tabletop/seats";
import type { Slots } from "@/kit/tabletop/frame/slots";
import { SeatDice, Unthrown } from "@/kit/tabletop/dice/Dice";
import { useKeys } from "@/kit/browser/keys";
import { sendAndForget, useMove } from "@/kit/tabletop/controls/useMove";
import { Clock } from "@/kit/tabletop/controls/Strip";
import { sum } from "./narration";
import { useSettled } from "./useSettled";
import "@/kit/tabletop/play.css";
import "./highRoll.css";

const DICE_CHOICES = [1, 2, 3, 4];
/** A tap this soon after a round has ended was meant for that round. */
const LATE_TAP_MS = 1500;

function wordsFor(state: HighRollState, me: string): [headline: string, hint: string] {
  const words = t.game.highRoll;
  const best = Math.max(0, ...Object.values(state.thrown).map(sum));
  switch (state.phase) {
    case "setup":
      return [
        words.howMany,
        state.host === me ? words.youPick : words.hostPicks(nameOfPerson(state, state.host)),
      ];
    case "waiting":
      return [words.waiting, words.waitingHint];
    case "rolling":
      return [words.burning, best ? words.best(best) : words.rollNow];
    case "ready": {
      if (!state.winners.length) return [words.ready, words.readyHint];
      const names = namesOf(state, state.winners);
      return [state.winners.length > 1 ? words.shared(names) : t.game.wins(names), words.readyHint];
    }
  }
}

/** High Roll, in all its phases: it has no lobby of its own. */
export default function HighRollView({ link, state, ...slots }: TableProps<HighRollState> & Slots) {
  const words = t.game.highRoll;
  const { settled, lines, missed } = useSettled(link, state);
  const me = slots.bigScreen ? "" : link.me;
  const viewer = seatOf(state, me)?.id;
  const { seated, bearingOf } = seatingOf(state, viewer);
  const sameRound = settled.round === state.round;
  const landed = sameRound ? settled.thrown : {};
  const over = sameRound && settled.phase === "ready" && state.phase === "ready";
  const inTheAir = Object.keys(state.thrown).some((id) => !landed[id]);
  const winners = over ? settled.winners : [];
  const tooLate = (id?: string) => over && missed.some((each) => each === id);

  // The next round may not be opened before this one's result has been seen.
  const seat = state.phase === "ready" && inTheAir ? undefined : seatToPlay(state, me);
  const { sent, send } = useMove(link, `${state.step} ${seat?.id}`);
  const named = seat && mySeats(state, me).length > 1;
  const roll = {
    key: "R",
    label: t.game.moves.rollDice(state.dice),
    make: seat && !sent ? () => send({ type: "roll", step: state.step, seat: seat.id }) : undefined,
  };
  const roundGuard = useTapGuard(
    state.phase === "ready" && state.round ? state.round : undefined,
    LATE_TAP_MS,
  );
  // Roll takes the place of the choice of dice, and passes from seat to seat on a shared device.
  const buttonGuard = useTapGuard(`${state.phase === "setup"} ${named ? seat.id : ""}`);
  useKeys((key) => (key === "r" ? roll.make : undefined));
  useTurnCall(state.phase === "rolling" ? seat?.id : undefined);

  const [headline, hint] = wordsFor(
    inTheAir ? { ...state, phase: "rolling", thrown: landed } : state,
    me,
  );
  const choices = state.host === me && (state.phase === "setup" || !state.quick) && (
    <div className="dice-choices" role="group" aria-label={words.howMany}>
      {DICE_CHOICES.map((dice) => (
        <Button
          key={dice}
          aria-label={words.dice(dice)}
          aria-pressed={state.dice === dice}
          aria-disabled={state.phase === "rolling"}
          onClick={() =>
            state.phase !== "rolling" &&
            dice !== state.dice &&
            sendAndForget(link, { type: "configure", rules: { dice } })
          }
        >
          <span aria-hidden="true">
            <DiceRow dice={[6, 5, 4, 3].slice(0, dice)} />
          </span>
        </Button>
      ))}
    </div>
  );

  const overlay = (
    <div className="play high-roll">
      {seated.map(({ id }) => {
        const dice = state.thrown[id];
        return (
          dice && (
            <SeatDice
              key={`${id} ${state.round}`}
              dice={dice}
              tumbling={!landed[id]}
              kind={winners.length ? (winners.includes(id) ? "counter" : "garbage") : undefined}
              label={t.game.say.rolled(nameOf(state, id), dice.join(", "))}
              from={bearingOf(id)}
            />
          )
        );
      })}
      {state.deadline && state.round_started ? (
        <Fuse key={state.round} link={link} since={state.round_started} until={state.deadline} />
      ) : winners[0] ? (
        <p className="high-roll-best" aria-hidden="true">
          {sum(landed[winners[0]] ?? [])}
        </p>
      ) : (
        !inTheAir && <Unthrown count={state.dice} onRoll={roll.make} />
      )}
    </div>
  );
  const seats = seated.map((each) => ({
    ...each,
    caption: <b>{landed[each.id] ? sum(landed[each.id]!) : "–"}</b>,
    tag: winners.includes(each.id)
      ? t.game.tags.winner
      : (tagOf(each) ?? (tooLate(each.id) && t.game.tags.tooLate)),
    active: winners.includes(each.id),
    dim: isDim(each),
  }));

  return (
    <Frame
      {...slots}
      title={t.game.presets.high_roll ?? state.preset}
      subtitle={state.round ? words.round(state.round) : undefined}
      rules={
        <HelpButton>
          <div className="how-to-play">
            <ol>
              {words.rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ol>
            <p className="soft">{words.keys}</p>
          </div>
        </HelpButton>
      }
      notices={state.dice_at && <Clock link={link} until={state.dice_at} text={words.housePicks} />}
      table={<RoundTable fill seats={seats} chairs={2} viewer={viewer} overlay={overlay} />}
      controls={
        <Controls
          seat={named ? seat : undefined}
          headline={headline}
          hint={
            named
              ? t.game.turn.yoursNamed(nameOf(state, seat.id))
              : tooLate(viewer)
                ? words.missed
                : hint
          }
          guard={roundGuard["data-settling"] ? roundGuard : buttonGuard}
          spoken={spokenMoves([roll])}
          mine={Boolean(seat)}
        >
          {state.phase === "setup" ? choices : viewer && <MoveButton move={roll} variant="wax" />}
        </Controls>
      }
      coach={state.phase !== "setup" && choices}
      messages={<MessageBox lines={lines} />}
      scores={<WinsBox state={settled} />}
    />
  );
}
