import { MoveWords } from "@/games/farkle/study";
import { t } from "@/kit/i18n";
import { percent } from "@/kit/i18n/format";
import type { Position, RatedMove } from "@/protocol";
import { reviewWords } from "@/features/backRoom/words";
import { markOf, SIGNS } from "./grades";
import "./verdict.css";

/** A wax seal with a chess annotator's sign. */
export function MarkSeal({ cost }: { cost: number }) {
  const mark = markOf(cost);
  return <span className="mark" data-mark={mark} data-sign={SIGNS[mark]} aria-hidden="true" />;
}

export function MarkWords({ cost }: { cost: number }) {
  const mark = markOf(cost);
  return (
    <>
      <MarkSeal cost={cost} /> <b>{reviewWords().grades[mark]}</b>
      {mark !== "best" && (
        <span className="soft mark-cost">{` ${t.advice.move.cost(percent(cost))}`}</span>
      )}
    </>
  );
}

interface ComparedProps {
  position: Position;
  moves: [label: string, move: RatedMove][];
}

/** Moves one above the other, each with the chance of winning that it leaves. */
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
            <span className="sr-only">{`${t.advice.chance} `}</span>
            <span>{percent(move.win)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
