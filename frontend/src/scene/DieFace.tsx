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

/** Several of them, read as one list. */
export function DiceRow({ dice, size }: { dice: readonly number[]; size?: number | string }) {
  return (
    <span className="dice-row" role="img" aria-label={dice.join(", ")}>
      {dice.map((face, place) => (
        <span key={place} className={`die-face pips pips-${face}`} style={{ width: size }} />
      ))}
    </span>
  );
}
