import { regulars as english } from "@/kit/i18n/en/lazy/regulars";
import type { Review } from "@/protocol";
import { character } from "./words";

/** Records and lists of games know a regular only by their English name. */
function regularNamed(name: string): string | undefined {
  return Object.entries(english).find(([, each]) => each.name === name)?.[0];
}

/** The novice bot is called Pip too, so a name alone does not tell. */
function fitsTheRoad(preset: string, rivals: number): boolean {
  return preset === "loaded" && rivals === 1;
}

/** The rivals of a listed game or table, a regular in the page's language. */
export function rivalsIn({ preset, rivals }: { preset: string; rivals: readonly string[] }) {
  const regular = fitsTheRoad(preset, rivals.length) && regularNamed(rivals[0]!);
  return regular ? [character(regular).name] : rivals;
}

function asRegular<Seat extends { name: string; bot?: string }>(seat: Seat): Seat {
  const regular = seat.bot && regularNamed(seat.name);
  return regular ? { ...seat, regular, name: character(regular).name } : seat;
}

/** Gives a regular their face, and their name in the page's language. The record stays as it is. */
export function withRegulars(review: Review): Review {
  if (!fitsTheRoad(review.record.preset, review.record.players.length - 1)) return review;
  const frames = review.frames.map((frame) => ({
    ...frame,
    state: { ...frame.state, players: frame.state.players.map(asRegular) },
  }));
  return { ...review, frames };
}
