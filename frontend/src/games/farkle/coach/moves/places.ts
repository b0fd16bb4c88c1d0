import { kindsAt } from "../../turn/keep";
import type { Position, RatedMove } from "@/protocol";

/** Dice that are lifted: their faces, and where in the throw they lie. */
export interface Keep {
  keep: readonly number[];
  places?: readonly number[];
}

export function sameKeep(one: readonly number[], other: readonly number[]): boolean {
  return [...one].sort().join() === [...other].sort().join();
}

/** The kind of each die on the table, where dice are loaded. */
export function kindsIn({ kinds, loadouts }: Position): string[] | undefined {
  return kinds ?? loadouts?.[0];
}

/** The kinds of the kept dice, from the lowest face to the highest, as a keep lists them. */
export function kindsKept(position: Position, { places }: Keep): string[] | undefined {
  const [kinds, dice] = [kindsIn(position), position.dice];
  return kinds && dice && places && kindsAt(dice, kinds, places);
}

/** Whether `move` keeps these dice. Before a roll, it must also leave the same kinds in hand. */
export function keepsThese(position: Position, move: RatedMove, lifted: Keep): boolean {
  const kinds = (keep: Keep) => kindsKept(position, keep)?.sort().join();
  if (!sameKeep(move.keep, lifted.keep)) return false;
  return move.then === "bank" || !move.places || kinds(move) === kinds(lifted);
}

/** The kinds to keep where a die of another kind shows the same face, and is to be thrown again. */
export function kindsToTell(position: Position, { places = [], then }: RatedMove): string[] {
  const [kinds, dice] = [kindsIn(position), position.dice];
  if (!kinds || !dice || then !== "roll") return [];
  const hasRival = (kept: number) =>
    dice.some(
      (face, at) => !places.includes(at) && face === dice[kept] && kinds[at] !== kinds[kept],
    );
  return places.filter(hasRival).map((place) => kinds[place]!);
}
