import { useCatalogue } from "../ask";
import { ownDie } from "../own/ownDie";
import { countOf, type Sides } from "../picks";
import { DieCard } from "./DieCard";

interface DiceListProps {
  dice: readonly string[];
  /** For an old game, whose dice may have had other weights than today's catalogue gives. */
  sidesOf?(kind: string): Sides | undefined;
}

/** Each kind once, with its weights and how many of it there are. */
export function DiceList({ dice, sidesOf }: DiceListProps) {
  const catalogue = useCatalogue(!sidesOf);
  const sides = sidesOf ?? ((kind) => catalogue?.find(({ id }) => id === kind) ?? ownDie(kind));
  return (
    <ul className="plain-list">
      {[...new Set(dice)].map((kind) => (
        <li key={kind} className="die-card">
          <DieCard kind={kind} count={countOf(kind, dice)} sides={sides(kind)} />
        </li>
      ))}
    </ul>
  );
}
