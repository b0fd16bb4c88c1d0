import { use } from "react";
import { DieKinds } from "./DieKinds";
import { faceName } from "./faces";
import "./emblems.css";

/** A small flat die for cards and lists. It is 1.4em wide, and reads as its number. */
export function DieFace({ face, size }: { face: number; size?: number | string }) {
  return (
    <span
      className={`die-face pips pips-${face}`}
      style={{ width: size }}
      role="img"
      aria-label={String(face)}
    />
  );
}

interface DiceRowProps {
  dice: readonly number[];
  /** Of each die, where they are loaded. */
  kinds?: readonly string[];
  size?: number | string;
}

/** Several of them, read as one list. */
export function DiceRow({ dice, kinds = [], size }: DiceRowProps) {
  const { paint, named } = use(DieKinds);
  const label = dice.map((face, place) => named(faceName(face), kinds[place])).join(", ");
  return (
    <span className="dice-row" role="img" aria-label={label}>
      {dice.map((face, place) => (
        <span
          key={place}
          className={`die-face pips pips-${face}`}
          style={{ width: size, ...paint(kinds[place], face) }}
        />
      ))}
    </span>
  );
}
