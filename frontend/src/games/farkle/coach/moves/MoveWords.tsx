import { use } from "react";
import { t } from "@/kit/i18n";
import type { Position, RatedMove } from "@/protocol";
import { DiceRow } from "@/kit/scene";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import { charmWords } from "../../charms/words";
import { facesAt } from "../../turn/keep";
import { kindsKept, kindsToTell } from "./places";
import "./moveWords.css";

function withoutKeep({ then, points, throws, piggyback }: RatedMove): string {
  const words = t.advice.move;
  if (then === "charm") return charmWords().coach.use;
  if (then === "give_up") return charmWords().coach.giveUp;
  if (piggyback) return words.takeOver(points, throws);
  if (then === "bank") return words.bankNow(points);
  return points ? words.rollOn(throws) : words.afresh(throws);
}

/** "Keep ⚀⚄, bank 350" */
export function MoveWords({ move, position }: { move: RatedMove; position?: Position }) {
  const words = t.advice.move;
  const { name } = use(DieKinds);
  const told = [...new Set(position && kindsToTell(position, move))].map(name).join(", ");
  const onward = { bank: words.bank, charm: charmWords().coach.bank };
  if (!move.keep.length && move.places && position?.dice) {
    return (
      <>
        <span>{charmWords().coach.useOn}</span>{" "}
        <DiceRow
          dice={facesAt(position.dice, move.places)}
          kinds={kindsKept(position, move)}
          size="1.05em"
        />
      </>
    );
  }
  if (!move.keep.length) return <span>{withoutKeep(move)}</span>;
  return (
    <>
      <span>{words.keep}</span>{" "}
      <span className="move-part">
        <DiceRow dice={move.keep} kinds={position && kindsKept(position, move)} size="1.05em" />
        {told && <span aria-hidden="true">{` (${told})`}</span>},
      </span>{" "}
      <span className="move-part">
        {move.then === "bank" || move.then === "charm"
          ? onward[move.then](move.points)
          : words.roll(move.throws)}
      </span>
    </>
  );
}
