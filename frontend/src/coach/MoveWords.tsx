import { t } from "../i18n";
import type { RatedMove } from "../protocol";
import { DiceRow } from "../scene";
import "./moveWords.css";

/** "Keep ⚀⚄, bank 350" */
export function MoveWords({ move }: { move: RatedMove }) {
  const words = t.review.move;
  if (move.piggyback) return words.takeOver(move.points, move.throws);
  if (!move.keep.length) return words.afresh(move.throws);
  return (
    <>
      {words.keep}{" "}
      <span className="move-part">
        <DiceRow dice={move.keep} size="1.05em" />,
      </span>{" "}
      <span className="move-part">
        {move.then === "bank" ? words.bank(move.points) : words.roll(move.throws)}
      </span>
    </>
  );
}
