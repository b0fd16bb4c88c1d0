import { useCatalogue } from "../ask";
import { countOf } from "../picks";
import { DieCard } from "./DieCard";

interface DiceListProps {
  dice: readonly string[];
  /** For an old game, whose dice may have had other weights than today's catalogue gives. */
  weightsOf?(kind: string): readonly number[] | undefined;
}

/** Each kind once, with its weights and how many of it there are. */
export function DiceList({ dice, weightsOf }: DiceListProps) {
  const catalogue = useCatalogue(!weightsOf);
  const weights = weightsOf ?? ((kind) => catalogue?.find(({ id }) => id === kind)?.weights);
  return (
    <ul className="plain-list">
      {[...new Set(dice)].map((kind) => (
        <li key={kind} className="die-card">
          <DieCard kind={kind} count={countOf(kind, dice)} weights={weights(kind)} />
        </li>
      ))}
    </ul>
  );
}
