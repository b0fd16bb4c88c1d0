import { use } from "react";
import { t } from "@/kit/i18n";
import type { Position, RatedMove } from "@/protocol";
import { DiceRow } from "@/kit/scene";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import { kindsKept, kindsToTell } from "./places";
import "./moveWords.css";

function withoutKeep({ then, points, throws, piggyback }: RatedMove): string {
  const words = t.advice.move;
  if (piggyback) return words.takeOver(points, throws);
  if (then === "bank") return words.bankNow(points);
  return points ? words.rollOn(throws) : words.afresh(throws);
}

/** "Keep ⚀⚄, bank 350" */
export function MoveWords({ move, position }: { move: RatedMove; position?: Position }) {
  const words = t.advice.move;
  const { name } = use(DieKinds);
  const told = [...new Set(position && kindsToTell(position, move))].map(name).join(", ");
  if (!move.keep.length) return <span>{withoutKeep(move)}</span>;
  return (
    <>
      <span>{words.keep}</span>{" "}
      <span className="move-part">
        <DiceRow dice={move.keep} kinds={position && kindsKept(position, move)} size="1.05em" />
        {told && <span aria-hidden="true">{` (${told})`}</span>},
      </span>{" "}
      <span className="move-part">
        {move.then === "bank" ? words.bank(move.points) : words.roll(move.throws)}
      </span>
    </>
  );
}
