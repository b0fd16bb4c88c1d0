import type { CatalogueDie } from "@/protocol";
import { DieCard, Price } from "../cards/DieCard";
import { countOf, obstacleTo, type Limits } from "../picks";
import { diceWords } from "../words";

interface ShelfProps {
  catalogue: CatalogueDie[];
  dice: readonly string[];
  limits: Limits;
  /** Also for a die that can't be had, so that the picker can say why. */
  onTake(die: CatalogueDie): void;
}

/** The dice to pick from, family by family. */
export function Shelf({ catalogue, dice, limits, onTake }: ShelfProps) {
  const words = diceWords();
  const { owned, budget } = limits;
  const offered = catalogue.filter(({ id, family }) => family !== "plain" && (!owned || owned[id]));
  if (!offered.length) return <p className="centred">{words.noneOwned}</p>;

  function card(die: CatalogueDie) {
    const count = countOf(die.id, dice);
    const stock = owned?.[die.id];
    return (
      <button
        key={die.id}
        type="button"
        className="die-card"
        aria-disabled={Boolean(obstacleTo(die, dice, catalogue, limits))}
        onClick={() => onTake(die)}
      >
        <DieCard kind={die.id} sides={die} count={count}>
          {budget !== undefined && <Price of={die} />}
          {stock && <span className="die-card-price">{words.spare(stock - count, stock)}</span>}
        </DieCard>
      </button>
    );
  }

  return Object.entries(words.families).map(([family, heading]) => {
    const members = offered.filter((die) => die.family === family);
    return (
      members.length > 0 && (
        <div key={family} className="shelf">
          <h3>{heading}</h3>
          {members.map(card)}
        </div>
      )
    );
  });
}
