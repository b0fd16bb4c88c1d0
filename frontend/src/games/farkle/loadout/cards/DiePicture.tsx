import { JOKER } from "@/kit/scene/emblems/faces";
import { hasJoker } from "../looks/looks";
import { paint } from "../looks/paint";
import { dieName, loadoutInWords } from "../words";
import "@/kit/scene/emblems/emblems.css";
import "./loadout.css";

interface PictureProps {
  /** A CSS width. By default 2.4em. */
  size?: string;
  /** Words beside it already name it. */
  silent?: boolean;
}

/** One die. All show a 5 or their joker, so that they differ only in their looks. */
export function DiePicture({ kind, size = "2.4em", silent }: PictureProps & { kind: string }) {
  const face = hasJoker(kind) ? JOKER : 5;
  return (
    <span
      className={`die-face pips pips-${face}`}
      style={{ width: size, ...paint(kind, face) }}
      {...(silent ? {} : { role: "img", "aria-label": dieName(kind), title: dieName(kind) })}
    />
  );
}

/** A whole loadout in a row, read as one list. */
export function LoadoutRow({ dice, size = "1.8em" }: { dice: readonly string[]; size?: string }) {
  return (
    <span className="loadout-row" role="img" aria-label={loadoutInWords(dice)}>
      {dice.map((kind, place) => (
        <DiePicture key={place} silent kind={kind} size={size} />
      ))}
    </span>
  );
}
