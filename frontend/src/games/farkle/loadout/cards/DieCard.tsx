import type { ReactNode } from "react";
import { percent } from "@/kit/i18n/format";
import { variables } from "@/kit/ui/variables";
import { diceWords, dieWords } from "../words";
import { DiePicture } from "./DiePicture";

/** A face that shows this often fills its bar. All dice share the scale, so bars can be compared. */
const FULL_BAR = 0.6;

function WeightBars({ weights }: { weights: readonly number[] }) {
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const chances = weights.map((weight, at) =>
    diceWords().shows(at + 1, percent(weight / total, 0)),
  );
  const label = chances.join(", ");
  return (
    <span className="weights" role="img" aria-label={label} title={label}>
      {weights.map((weight, at) => (
        <span
          key={at}
          data-face={at + 1}
          data-favoured={weight * weights.length > total || undefined}
          style={variables({ share: Math.min(1, weight / total / FULL_BAR) })}
        />
      ))}
    </span>
  );
}

interface DieCardProps {
  kind: string;
  weights?: readonly number[];
  /** How many of it are in the loadout. */
  count?: number;
  /** After the name: a price, or how many are left. */
  children?: ReactNode;
}

/** A die with its name, a line about it and its weights. Its parent has the class `die-card`. */
export function DieCard({ kind, weights, count, children }: DieCardProps) {
  const { name, about } = dieWords(kind);
  return (
    <>
      <DiePicture silent kind={kind} />
      <span className="die-card-words">
        <span className="die-card-head">
          <b>{name}</b> {children}
        </span>{" "}
        <small>{about}</small>
      </span>{" "}
      {weights && <WeightBars weights={weights} />}{" "}
      {count ? <span className="die-card-count">{`×${count}`}</span> : null}
    </>
  );
}
