import { useState } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { explain } from "@/kit/server/refusals";
import { useKeys } from "@/kit/browser/keys";
import {
  facesAt,
  FarkleTable,
  hint,
  judge,
  keepsThese,
  keysToPress,
  MOVER,
  movesFor,
  reasonFor,
  RulesButton,
  Scoreboard,
  tableAt,
  useLifting,
} from "@/games/farkle/study";
import { useRules } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import type { Command } from "@/kit/net/link";
import { LOADED } from "@/games/farkle/loadout";
import { gameName } from "@/features/houseRules/houseRules";
import { useRead } from "@/kit/net/useRead";
import type { Advice, Mistake, RatedMove } from "@/protocol";
import { play } from "@/kit/sound";
import { Controls, MoveButton, spokenMoves, type Move } from "@/kit/tabletop/controls/Controls";
import { Parchment } from "@/kit/ui";
import { markOf } from "../grading/grades";
import { Compared, MarkWords } from "../grading/Verdict";
import { Estimate, Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";

export interface Exercise extends Mistake {
  game: string;
}

const PATIENCE_MS = 4000;

interface DrillProps {
  exercise: Exercise;
  count: string;
  /** A second try, with the answer seen, doesn't count. */
  onFirstAnswer(solved: boolean): void;
  onward: Move;
}

/** One old mistake, played again on the table. */
export function Drill({ exercise, count, onFirstAnswer, onward }: DrillProps) {
  const words = reviewWords().drill;
  const { position } = exercise;
  const { answer, failure } = useRead<Advice>("api/v1/odds", {
    body: position,
    patienceMs: PATIENCE_MS,
  });
  const rules = useRules(position.preset, position.rules);
  const [{ tries, tried }, setTry] = useState<{ tries: number; tried?: RatedMove }>({ tries: 0 });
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
  const chosen = tried && rated(tried);
  const ready = Boolean(best && rules);
  // Until the keeps are known, every die would look like garbage.
  const shown = ready ? position : { ...position, dice: [] };
  const table = tableAt(shown, moves, rules ?? { target: Infinity, opening: 0 }, exercise.seats);
  const picking = ready && !chosen;
  const { lifted, toggle, showKeys } = useLifting(tries, picking ? table.turn.dice.length : 0);
  const keep = facesAt(table.turn.dice, lifted);
  const verdict = judge(table.turn, keep);
  const isBest = (move: RatedMove) => markOf(best!.win - move.win) === "best";

  function choose(command: Command) {
    const rolls = command.type === "roll";
    const move = rated({
      then: rolls ? "roll" : "bank",
      keep,
      places: lifted,
      piggyback: rolls && command.piggyback,
    })!;
    if (!tries) onFirstAnswer(isBest(move));
    play(isBest(move) ? "coins" : "groan");
    setTry({ tries, tried: move });
  }

  const offered = movesFor(table, MOVER, verdict, rules?.dice ?? 6, picking ? choose : undefined);
  const again: Move = { label: reviewWords().retry, make: () => setTry({ tries: tries + 1 }) };
  const [left, right] = chosen ? [again, onward] : [offered.bank, offered.roll];
  useKeys((key) => [left, right].find((move) => move.key?.toLowerCase() === key)?.make);

  const asking = failure ? explain(failure) : t.advice.coach.waiting;
  const throwing = table.turn.dice.length > 0 && picking;
  return (
    <DieKinds value={LOADED}>
      <Study
        title={count}
        subtitle={[
          gameName(position),
          rules && t.game.target(rules.target),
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
                ? reasonFor(position, moves)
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
        <Parchment className="stack drill-verdict" aria-label={t.advice.coach.title}>
          <div className="stack" aria-live="polite">
            {chosen && best ? (
              <>
                <p>
                  <MarkWords cost={best.win - chosen.win} />{" "}
                  <Estimate exact={answer?.exact ?? false} />
                </p>
                <Compared
                  position={position}
                  moves={[
                    [t.advice.move.played, chosen],
                    ...(chosen === best ? [] : [[t.advice.move.best, best] as [string, RatedMove]]),
                    [words.then, rated(exercise.played) ?? exercise.played],
                  ]}
                />
              </>
            ) : (
              <p>{words.about}</p>
            )}
          </div>
          <div className="drill-links">
            <PageLink
              to={`g/${exercise.game}?move=${exercise.move}`}
              className="button button-quiet"
            >
              {words.game}
            </PageLink>
            <RulesButton game={position} />
          </div>
        </Parchment>
        {rules && <Scoreboard state={table} />}
      </Study>
    </DieKinds>
  );
}
