import type { ReactNode } from "react";
import { percent } from "@/kit/i18n/format";
import { faceName, JOKER } from "@/kit/scene/emblems/faces";
import { Icon } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import type { Sides } from "../picks";
import { diceWords, dieWords } from "../words";
import { DiePicture } from "./DiePicture";

/** A face that shows this often fills its bar. All dice share the scale, so bars can be compared. */
const FULL_BAR = 0.6;

function WeightBars({ weights, joker }: Sides) {
  const faceAt = (side: number) => (joker && !side ? JOKER : side + 1);
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const chances = weights.map((weight, at) =>
    diceWords().shows(faceName(faceAt(at)), percent(weight / total, 0)),
  );
  const label = chances.join(", ");
  return (
    <span className="weights" role="img" aria-label={label} title={label}>
      {weights.map((weight, at) => (
        <span
          key={at}
          data-face={faceAt(at) || "J"}
          data-favoured={weight * weights.length > total || undefined}
          style={variables({ share: Math.min(1, weight / total / FULL_BAR) })}
        />
      ))}
    </span>
  );
}

export function Price({ of }: { of: { price: number } }) {
  return (
    <span className="die-card-price">
      <Icon name="coins" />
      <span className="sr-only">{`${diceWords().price} `}</span>
      <span>{of.price}</span>
    </span>
  );
}

interface DieCardProps {
  kind: string;
  sides?: Sides;
  /** How many of it are in the loadout. */
  count?: number;
  /** After the name: a price, or how many are left. */
  children?: ReactNode;
}

/** A die with its name, a line about it and its weights. Its parent has the class `die-card`. */
export function DieCard({ kind, sides, count, children }: DieCardProps) {
  const { name, about } = dieWords(kind);
  return (
    <>
      <DiePicture silent kind={kind} />
      <span className="die-card-words">
        <span className="die-card-head">
          <b dir="auto">{name}</b> {children}
        </span>{" "}
        <small>{about}</small>
      </span>{" "}
      {sides && <WeightBars {...sides} />}{" "}
      {count ? <span className="die-card-count">{`×${count}`}</span> : null}
    </>
  );
}
