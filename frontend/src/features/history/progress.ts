import type { PastGame } from "./stored";

const MOST_DRAWN = 20;
const FEWEST = 4;
const MOST_COMPARED = 10;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The latest games against as many before them, in whole points. `values` run oldest first. */
export function trendOf(values: readonly number[]): number | undefined {
  if (values.length < FEWEST) return undefined;
  const count = Math.min(Math.floor(values.length / 2), MOST_COMPARED);
  return Math.round(mean(values.slice(-count)) - mean(values.slice(-2 * count, -count)));
}

/** Wins are counted over every game; accuracy only over the latest games that have one. */
export function progressIn(games: readonly PastGame[]) {
  const graded = games
    .flatMap(({ game, won, grade }) =>
      typeof grade?.accuracy === "number"
        ? { game, won, accuracy: grade.accuracy, exact: grade.exact }
        : [],
    )
    .slice(-MOST_DRAWN);
  const trend = trendOf(graded.map(({ accuracy }) => accuracy));
  return { played: games.length, wins: games.filter(({ won }) => won).length, graded, trend };
}

export type Progress = ReturnType<typeof progressIn>;
