import { contenders } from "../coach/position";
import type { Decision, Review } from "../protocol";
import { pastGames, type Grade } from "./memory";

export type Mark = "best" | "good" | "slip" | "mistake" | "blunder";

/** The least chance of winning given up that earns each mark. */
const MARKS: [Mark, number][] = [
  ["blunder", 0.05],
  ["mistake", 0.02],
  ["slip", 0.005],
  ["good", 0.0005],
];
export const SIGNS: Record<Mark, string> = {
  best: "!",
  good: "✓",
  slip: "?!",
  mistake: "?",
  blunder: "??",
};
const WORST_KEPT = 3;

export function markOf(cost: number): Mark {
  return MARKS.find(([, least]) => cost >= least)?.[0] ?? "best";
}

export interface Lapse extends Decision {
  /** The frame that shows the dice it was made on. */
  move: number;
}

/** Every slip or worse, in the order of play. */
export function lapsesIn({ frames }: Review): Lapse[] {
  return frames.flatMap(({ decision }, place) =>
    decision && !["best", "good"].includes(markOf(decision.cost))
      ? { ...decision, move: place - 1 }
      : [],
  );
}

export function costliest(review: Review, seat: string): Lapse[] {
  const own = lapsesIn(review).filter((lapse) => lapse.seat === seat);
  return own.sort((a, b) => b.cost - a.cost).slice(0, WORST_KEPT);
}

export function gradeOf(review: Review, seat: string): Grade {
  return {
    accuracy: review.players.find((player) => player.seat === seat)?.accuracy ?? null,
    exact: review.exact,
    mistakes: costliest(review, seat).map(({ position, played, cost, move }) => {
      const seats = contenders(review.frames[move]!.state);
      const faces = seats.map(({ name, crest, bot }) => ({ name, crest, bot }));
      return { position, played, cost, move, seats: faces };
    }),
  };
}

/** Writes a review into this browser's list, if the game is in it. */
export function noteGrade(game: string, review: Review): void {
  pastGames.amend(game, ({ seat, grade }) => ({
    won: review.record.winners.includes(seat),
    grade: grade ?? gradeOf(review, seat),
  }));
}
