import { expect, test } from "vitest";
import type { Review } from "@/protocol";
import { FEWEST_GRADED_DECISIONS } from "@/protocol";
import { accuracyOf, costliest, markOf } from "./grades";

/** One blunder, among so many decisions. */
function reviewOf(decisions: number, accuracy?: number) {
  const state = { phase: "playing", players: [{ id: "p1", name: "Ada" }], waiting_for: ["p1"] };
  const frames = [
    { state },
    { state, decision: decisions ? { seat: "p1", cost: 0.2 } : undefined },
  ];
  const players = [{ seat: "p1", decisions, accuracy }];
  return { frames, players } as unknown as Review;
}

test("nothing is said of a player until they have made enough decisions", () => {
  expect(costliest(reviewOf(0), "p1")).toEqual([]);
  expect(costliest(reviewOf(FEWEST_GRADED_DECISIONS - 1, 0), "p1")).toEqual([]);
  expect(accuracyOf(reviewOf(FEWEST_GRADED_DECISIONS - 1, 0), "p1")).toBeUndefined();
  expect(costliest(reviewOf(FEWEST_GRADED_DECISIONS, 80), "p1")).toMatchObject([{ move: 0 }]);
  expect(accuracyOf(reviewOf(FEWEST_GRADED_DECISIONS, 80), "p1")).toBe(80);
});

test("a cost within an estimate's error is no lapse", () => {
  const marks = [0, 0.015, 0.03].map((cost) => markOf({ cost, margin: 0.021 }));
  expect(marks).toEqual(["best", "good", "mistake"]);
});
