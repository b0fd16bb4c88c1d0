import { JOKER } from "@/kit/scene/emblems/faces";
import { hasJoker } from "../loadout/looks/looks";

/** A die with a joker has no 1. A place with no face yet takes any die. */
export function canShow(kind: string, face?: number): boolean {
  return face === JOKER ? hasJoker(kind) : face !== 1 || !hasJoker(kind);
}

/** Which die of the loadout shows each face: the one `wanted` if it can, or else the first free. */
export function inHand(
  loadout: readonly string[],
  faces: readonly (number | undefined)[],
  wanted: readonly string[],
): string[] {
  const free = [...loadout];
  const hand: (string | undefined)[] = faces.map(() => undefined);
  function deal(fits: (kind: string, face: number | undefined, place: number) => boolean) {
    for (const [place, face] of faces.entries()) {
      const at = hand[place] ? -1 : free.findIndex((kind) => fits(kind, face, place));
      if (at >= 0) hand[place] = free.splice(at, 1)[0];
    }
  }
  const isChoosy = (face?: number) => face === JOKER || face === 1;
  deal((kind, face, place) => isChoosy(face) && canShow(kind, face) && kind === wanted[place]);
  deal((kind, face) => isChoosy(face) && canShow(kind, face));
  deal((kind, _, place) => kind === wanted[place]);
  deal(() => true);
  return hand.filter((kind) => kind !== undefined);
}
