import { expect, test } from "vitest";
import { progressIn, trendOf } from "./progress";

test("the latest games are held against as many before them", () => {
  expect(trendOf([50, 60, 70])).toBeUndefined();
  expect(trendOf([0, 50, 60, 70, 80])).toBe(20);
  expect(trendOf([...Array(30).fill(0), ...Array(10).fill(90), ...Array(10).fill(85)])).toBe(-5);
});

test("a game without an accuracy counts as played and won, but not towards a trend", () => {
  const games = [80, undefined, 60, 70].map((accuracy, at) => ({
    ...{ game: `g${at}`, seat: "p1", preset: "rush", ended: at, rivals: ["Bo"], won: at < 2 },
    grade: { accuracy, exact: true, mistakes: [] },
  }));
  expect(progressIn(games)).toMatchObject({ played: 4, wins: 2, trend: undefined });
  expect(progressIn(games).graded.map(({ accuracy }) => accuracy)).toEqual([70, 60, 80]);
  expect(progressIn([{ ...games[3]!, rivals: [] }]).played).toBe(0);
});
