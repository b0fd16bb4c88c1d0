import { useState, type ReactNode } from "react";
import { explain } from "@/kit/server/refusals";
import { useKeys } from "@/kit/browser/keys";
import {
  facesAt,
  goalOf,
  FarkleTable,
  hint,
  judge,
  keepsThese,
  keysToPress,
  MOVER,
  movesFor,
  reasonAgainst,
  RulesButton,
  Scoreboard,
  tableAt,
  useLifting,
} from "@/games/farkle/study";
import { useRules } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import type { Command } from "@/kit/net/link";
import { LOADED } from "@/games/farkle/loadout";
import { titleOf } from "@/games/farkle";
import { useRead } from "@/kit/net/useRead";
import type { Advice, DrillSeat, Position, RatedMove } from "@/protocol";
import { play } from "@/kit/sound";
import { Controls, MoveButton, spokenMoves, type Move } from "@/kit/tabletop/controls/Controls";
import { Parchment } from "@/kit/ui";
import { markOf } from "@/features/backRoom/grades";
import { Compared, MarkWords } from "../grading/Verdict";
import { Estimate, Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import "./exercise.css";

const PATIENCE_MS = 4000;

interface ExerciseProps {
  title: string;
  about: string;
  position: Position;
  /** Asked for, unless it is known already. */
  advice?: Advice;
  seats: DrillSeat[];
  /** The wrong move that the exercise is about, with its label. */
  tempting: [string, RatedMove];
  link: ReactNode;
  /** The answer that is shown, as `onAnswer` named it. */
  tried?: string;
  onAnswer(move: string, solved: boolean): void;
  onRetry(): void;
  onNext(): void;
}

function nameOf({ then, keep, places, piggyback }: RatedMove): string {
  return [piggyback ? "take" : then, keep.join(""), places?.join("")].filter(Boolean).join("-");
}

/** A position on the table, to be played and then explained. */
export function Exercise(props: ExerciseProps) {
  const { position, advice, tempting, tried, onAnswer, onRetry, onNext } = props;
  const words = reviewWords().puzzles;
  const { answer = advice, failure } = useRead<Advice>(advice ? undefined : "api/v1/odds", {
    body: position,
    patienceMs: PATIENCE_MS,
  });
  const rules = useRules(position.preset, position.rules);
  const [retries, setRetries] = useState(0);
  const moves = answer?.moves ?? [];
  const [best] = moves;
  // Every figure comes from the latest answer, since an estimate may turn exact meanwhile.
  const rated = (move: Pick<RatedMove, "then" | "keep" | "places" | "piggyback">) =>
    moves.find(
      (each) =>
        each.then === move.then &&
        keepsThese(position, each, move) &&
        !each.piggyback === !move.piggyback,
    );
  const chosen = moves.find((move) => nameOf(move) === tried);
  const ready = Boolean(best && rules);
  // Until the keeps are known, every die would look like garbage.
  const shown = ready ? position : { ...position, dice: [] };
  const table = tableAt(shown, moves, rules ?? { target: Infinity, opening: 0 }, props.seats);
  const picking = ready && !chosen;
  const { lifted, toggle, showKeys } = useLifting(retries, picking ? table.turn.dice.length : 0);
  const keep = facesAt(table.turn.dice, lifted);
  const verdict = judge(table.turn, keep);
  const judged = (played: RatedMove) => {
    const cost = played.cost ?? best!.win - played.win;
    return { played, best: best!, cost, margin: answer?.margin };
  };
  // An estimate can't tell the best move from one that is within its error.
  const isBest = (move: RatedMove) =>
    markOf(judged(move)) === "best" || judged(move).cost <= (answer?.margin ?? 0);

  function choose(command: Command) {
    const rolls = command.type === "roll";
    const move = rated({
      then: rolls ? "roll" : "bank",
      keep,
      places: lifted,
      piggyback: rolls && command.piggyback,
    })!;
    play(isBest(move) ? "coins" : "groan");
    onAnswer(nameOf(move), isBest(move));
  }

  const offered = movesFor(table, MOVER, verdict, rules?.dice ?? 6, picking ? choose : undefined);
  function retry() {
    setRetries(retries + 1);
    onRetry();
  }
  const again: Move = { label: reviewWords().retry, make: retry };
  const onward: Move = { key: "N", label: words.next, make: onNext };
  const [left, right] = chosen ? [again, onward] : [offered.bank, offered.roll];
  useKeys((key) => [left, right].find((move) => move.key?.toLowerCase() === key)?.make);

  const lure = rated(tempting[1]) ?? tempting[1];
  const asking = failure ? explain(failure) : t.advice.coach.waiting;
  const throwing = table.turn.dice.length > 0 && picking;
  return (
    <DieKinds value={LOADED}>
      <Study
        title={props.title}
        subtitle={[
          titleOf(position),
          rules && (rules.turns ? goalOf(table) : t.game.target(rules.target)),
          position.closer && t.game.notices.lastRound,
        ]
          .filter(Boolean)
          .join(" · ")}
        table={
          <FarkleTable
            fill
            state={table}
            viewer={MOVER}
            diceCount={ready ? rules?.dice : 0}
            lifted={lifted}
            showKeys={showKeys && picking}
            onPick={(place) => picking && toggle(place)}
          />
        }
        controls={
          <Controls
            mine
            seat={table.players[0]}
            headline={chosen ? (isBest(chosen) ? words.right : words.wrong) : words.task}
            hint={
              chosen
                ? reasonAgainst(isBest(chosen) ? best! : chosen, position, moves)
                : ready
                  ? hint(table, MOVER, verdict, rules)
                  : asking
            }
            warning={picking && verdict.kind === "idle"}
            spoken={[
              ...(throwing && !keep.length ? [keysToPress(table, LOADED)] : []),
              ...spokenMoves([left, right]),
            ]}
          >
            <MoveButton move={left} variant={chosen ? "wood" : "brass"} />
            <MoveButton move={right} variant={chosen ? "brass" : "wax"} />
          </Controls>
        }
      >
        <Parchment className="stack exercise-verdict" aria-label={t.advice.coach.title}>
          <div className="stack" aria-live="polite">
            {chosen && best ? (
              <>
                <p>
                  <MarkWords decision={judged(chosen)} />{" "}
                  <Estimate exact={answer?.exact ?? false} />
                </p>
                <Compared
                  position={position}
                  moves={[
                    [t.advice.move.played, chosen],
                    ...(chosen === best ? [] : [[t.advice.move.best, best] as [string, RatedMove]]),
                    ...(chosen === lure ? [] : [[tempting[0], lure] as [string, RatedMove]]),
                  ]}
                />
              </>
            ) : (
              <p>{props.about}</p>
            )}
          </div>
          <div className="exercise-links">
            {props.link}
            <RulesButton game={position} />
          </div>
        </Parchment>
        {rules && <Scoreboard state={table} />}
      </Study>
    </DieKinds>
  );
}
