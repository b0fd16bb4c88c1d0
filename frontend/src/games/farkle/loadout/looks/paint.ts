import type { CSSProperties } from "react";
import { JOKER } from "@/kit/scene/emblems/faces";
import { lookOf, LOOKS, type Look } from "./looks";
import { CAP, PATTERNS, PIPS } from "./shapes";

const DIAGONAL = ["27 73", "73 27"];
const CORNERS = [...DIAGONAL, "27 27", "73 73"];
/** Where each face has its pips, as on a plain die. */
const SPOTS = [
  ["50 50"],
  DIAGONAL,
  [...DIAGONAL, "50 50"],
  CORNERS,
  [...CORNERS, "50 50"],
  ["30 23", "30 50", "30 77", "70 23", "70 50", "70 77"],
];
const PIP_SIZES = [2.1, 1.4, 1.2, 1.25, 1.12, 0.98];

export const inkOf = ({ dark }: Look) => (dark ? "#fffdf2" : "#1c0e06");

function drawing(look: Look, face: number, faint: boolean): string {
  const pips = SPOTS[face - 1]?.map(
    (spot) =>
      `<path transform="translate(${spot}) scale(${PIP_SIZES[face - 1]})" d="${PIPS[look.pip]}"/>`,
  );
  const isJoker = face === JOKER || (face === 1 && look.joker);
  // An outline in the ground's colour keeps the pattern away from each pip. Without a
  // `color-scheme` of its own, a forced dark theme would whiten all that is dark in the picture.
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" style="color-scheme:only light">
    <path d="M0 0h100v100H0z" fill="${look.ground}"/>
    <g opacity="${faint ? 0.55 : 1}">${PATTERNS[look.pattern](look.trim)}</g>
    <g fill="${inkOf(look)}" stroke="${look.ground}" stroke-width="3" stroke-linejoin="round"
      paint-order="stroke" opacity="${faint ? 0.3 : 1}">${isJoker ? `<path d="${CAP}"/>` : pips?.join("")}</g></svg>`;
}

const painted = new Map<string, CSSProperties>();

/** The style for a `.pips` element. A kind that this page doesn't know looks plain, but for a joker. */
export function paint(kind: string | undefined, face: number, faint = false) {
  const look = lookOf(kind ?? "") ?? (face === JOKER && LOOKS.jester);
  if (!look) return undefined;
  const key = `${kind} ${face} ${faint}`;
  if (!painted.has(key)) {
    const svg = drawing(look, face, faint);
    painted.set(key, {
      backgroundImage: `url("data:image/svg+xml,${encodeURIComponent(svg)}")`,
      backgroundPosition: "center",
      backgroundSize: "cover",
      // The element's own colour then shades it, as the candle does a cube's sides.
      backgroundBlendMode: "multiply",
    });
  }
  return painted.get(key);
}
