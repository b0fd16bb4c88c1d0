import { expect, test } from "vitest";
import { faces, farkle, MID_TURN, seats, SPRINT, turn } from "@/testing/fixtures";
import type { FarkleState } from "@/protocol";
import { comesLifted, judge } from "./keep";
import { headline, hint, keysToPress } from "./prompt";

const rules = { ...SPRINT, farkle_penalty: 500 };
const hintFor = (state: FarkleState, keep = "") =>
  hint(state, "a", judge(state.turn, faces(keep)), rules);

test("more dice for fewer points earn a warning", () => {
  const state = farkle({ turn: turn("111133", { 1: 100, 111: 1000, 1111: 2000, 111133: 1500 }) });
  expect(hintFor(state, "111133")).toBe("Worth 1500. Hot dice! 1, 1, 1, 1 alone would make 2000.");
  expect(hintFor(state, "111")).toBe("Worth 1000.");
});

test("a third farkle's price is told before the throw", () => {
  expect(hintFor(farkle({ players: seats(2, { a: { farkles: 2 } }) }))).toContain("would cost 500");
});

test("a seat that the house plays is not told that it is their turn", () => {
  const state = farkle({ players: seats(2, { a: { house: true } }) });
  expect(headline(state, "a")).not.toContain("Your turn");
  expect(hintFor(state)).toBe("The house is playing for you.");
});

test("only a throw with one scoring die comes lifted", () => {
  expect(comesLifted(turn("223461", { 1: 100 }), 6)).toBe(true);
  expect(comesLifted(turn("223411", { 1: 100, 11: 200 }), 6)).toBe(false);
  expect(comesLifted(MID_TURN, 6)).toBe(false);
});

test("a throw that only a charm can save has no scoring dice to read out", () => {
  expect(keysToPress(farkle({ turn: turn("234", {}) }))).toBe("");
});
