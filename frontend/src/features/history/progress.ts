import type { MyGame } from "@/protocol";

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

/** Wins count over the games with rivals, accuracy over the latest. `games` run latest first. */
export function progressIn(games: readonly MyGame[]) {
  const graded = games
    .flatMap(({ game, won, grade }) =>
      typeof grade?.accuracy === "number"
        ? { game, won, accuracy: grade.accuracy, exact: grade.exact }
        : [],
    )
    .slice(0, MOST_DRAWN)
    .reverse();
  const trend = trendOf(graded.map(({ accuracy }) => accuracy));
  const played = games.filter(({ rivals }) => rivals.length).length;
  return { played, wins: games.filter(({ won }) => won).length, graded, trend };
}

export type Progress = ReturnType<typeof progressIn>;
