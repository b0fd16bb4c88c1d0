import { regulars as english } from "@/kit/i18n/en/lazy/regulars";
import type { Review } from "@/protocol";
import { character } from "./words";

/** Records and lists of games know a regular only by their English name. */
function regularNamed(name: string): string | undefined {
  return Object.entries(english).find(([, each]) => each.name === name)?.[0];
}

/** A person may have a regular's name, so the game must also be of the kind that regulars play. */
function fitsTheRoad(preset: string, rivals: number): boolean {
  return preset === "loaded" && rivals === 1;
}

interface Listed {
  preset: string;
  rivals: readonly string[];
}

/** The regular whom a listed game or table is against, if any. */
export function regularIn({ preset, rivals }: Listed): string | undefined {
  return fitsTheRoad(preset, rivals.length) ? regularNamed(rivals[0]!) : undefined;
}

/** Its rivals, a regular in the page's language. */
export function rivalsIn(listed: Listed) {
  const regular = regularIn(listed);
  return regular ? [character(regular).name] : listed.rivals;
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
