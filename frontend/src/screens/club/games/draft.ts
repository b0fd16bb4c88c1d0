import { clubWords } from "@/features/clubs/words";
import { t } from "@/kit/i18n";
import { readScore } from "@/kit/i18n/readScore";
import type { EnteredSeat, PastGame } from "@/protocol";

const MOST_POINTS = 10_000_000;

/** A seat of a result, as it stands in the form. */
export interface DraftSeat {
  member?: string;
  name: string;
  score: string;
  /** Undefined while the scores decide. */
  won?: boolean;
}

/** A winner who had the highest score isn't fixed, so the tick follows the corrected scores. */
export function draftOf(game: PastGame): DraftSeat[] {
  const seats = game.seats.map(({ member, name, score }) => ({
    member,
    name,
    score: `${score ?? ""}`,
  }));
  const byScore = winners(seats).every((won, at) => won === game.seats[at]!.won);
  return byScore ? seats : seats.map((seat, at) => ({ ...seat, won: game.seats[at]!.won }));
}

export function withSeatChanged(
  seats: DraftSeat[],
  at: number,
  change: Partial<DraftSeat>,
): DraftSeat[] {
  return seats.map((seat, place) => (place === at ? { ...seat, ...change } : seat));
}

/** Who is ticked. */
export function winners(seats: DraftSeat[]): boolean[] {
  if (seats.some(({ won }) => won !== undefined)) return seats.map(({ won }) => Boolean(won));
  const scores = seats.map(({ score }) => readScore(score) ?? NaN);
  return scores.map((score) => score === Math.max(...scores));
}

/** A first tick by hand takes the place of those that the scores gave. */
export function withWinnerTicked(seats: DraftSeat[], at: number, won: boolean): DraftSeat[] {
  const shown = winners(seats);
  const fixed = seats.map((seat, place) => ({ ...seat, won: won ? !!seat.won : shown[place] }));
  return withSeatChanged(fixed, at, { won });
}

/** Someone who is ticked as a winner, though another has scored more. */
export function outscoredWinner(seats: DraftSeat[]): DraftSeat | undefined {
  const best = Math.max(...seats.map(({ score }) => readScore(score) ?? -Infinity));
  return seats.find(({ won, score }) => won && (readScore(score) ?? Infinity) < best);
}

export function faultIn(seats: DraftSeat[]): string | undefined {
  const words = clubWords().games;
  for (const { member, name, score } of seats) {
    const points = score.trim() ? readScore(score) : 0;
    if (points === undefined) return `${name}: ${t.app.number.whole}`;
    if (Math.abs(points) > MOST_POINTS) return `${name}: ${t.app.number.atMost(MOST_POINTS)}`;
    if (member && seats.filter((seat) => seat.member === member).length > 1)
      return words.seatedTwice(name);
  }
  const decided = seats.some(({ won }) => won) || seats.every(({ score }) => score.trim());
  return decided ? undefined : words.noWinner;
}

export function toEnteredSeat({ member, name, score, won }: DraftSeat): EnteredSeat {
  return { ...(member ? { member } : { name }), score: readScore(score), won };
}
