import { expect, test } from "vitest";
import type { Review } from "@/protocol";
import { pastGames } from "@/features/history/stored";
import { FEWEST_DECISIONS, gradeOf, noteGrade } from "./grades";

/** One blunder, among so many decisions. */
function reviewOf(decisions: number, accuracy?: number, exact = true) {
  const state = { phase: "playing", players: [{ id: "p1", name: "Ada" }], waiting_for: ["p1"] };
  const frames = [
    { state },
    { state, decision: decisions ? { seat: "p1", cost: 0.2 } : undefined },
  ];
  const players = [{ seat: "p1", decisions, accuracy }];
  return { record: { winners: ["p1"] }, exact, frames, players } as unknown as Review;
}

test("nothing is said of a player until they have made enough decisions", () => {
  const nothing = { accuracy: null, mistakes: [] };
  expect(gradeOf(reviewOf(0), "p1")).toMatchObject(nothing);
  expect(gradeOf(reviewOf(FEWEST_DECISIONS - 1, 0), "p1")).toMatchObject(nothing);
  expect(gradeOf(reviewOf(FEWEST_DECISIONS, 80), "p1")).toMatchObject({
    accuracy: 80,
    mistakes: [{ move: 0 }],
  });
});

test("an exact grade replaces an estimate for good, and a drill stays put right", () => {
  const grade = gradeOf(reviewOf(9, 70, false), "p1");
  grade.mistakes[0]!.solved = true;
  pastGames.add({ game: "g1", seat: "p1", preset: "rush", at: 0, rivals: [], grade });
  noteGrade("g1", reviewOf(9, 75));
  noteGrade("g1", reviewOf(9, 70, false));
  expect(pastGames.find("g1")?.grade).toMatchObject({ accuracy: 75, mistakes: [{ solved: true }] });
});
