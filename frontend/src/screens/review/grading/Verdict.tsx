import { figureOf, givenUp, labelsOf, MoveWords } from "@/games/farkle/study";
import { t } from "@/kit/i18n";
import type { Decision, Position, RatedMove } from "@/protocol";
import { reviewWords } from "@/features/backRoom/words";
import { markOf, SIGNS } from "@/features/backRoom/grades";
import "./verdict.css";

type Judged = Pick<Decision, "played" | "best" | "cost" | "margin">;

/** A wax seal with a chess annotator's sign. */
export function MarkSeal({ decision }: { decision: Judged }) {
  const mark = markOf(decision);
  return <span className="mark" data-mark={mark} data-sign={SIGNS[mark]} aria-hidden="true" />;
}

export function MarkWords({ decision }: { decision: Judged }) {
  const mark = markOf(decision);
  const cost = givenUp(decision.best, decision.played);
  return (
    <>
      <MarkSeal decision={decision} /> <b>{reviewWords().grades[mark]}</b>
      {mark !== "best" && <span className="soft mark-cost">{` ${t.advice.move.cost(cost)}`}</span>}
    </>
  );
}

interface ComparedProps {
  position: Position;
  moves: [label: string, move: RatedMove][];
}

/** Moves one above the other, each with what it is worth. */
export function Compared({ position, moves }: ComparedProps) {
  return (
    <dl className="compared">
      {moves.map(([label, move]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <MoveWords move={move} position={position} />
          </dd>
          <dd>
            <span className="sr-only">{`${labelsOf(move).title} `}</span>
            <span>{figureOf(move)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
