import { expect, test } from "vitest";
import type { Position, RatedMove } from "@/protocol";
import { keepsThese, kindsKept, kindsToTell } from "./places";
import { reasonFor } from "./reason";

const POSITION: Position = {
  preset: "loaded",
  scores: [0, 0],
  dice: [5, 5, 1, 5],
  kinds: ["lantern", "turnip", "glove", "turnip"],
};
const move = (then: RatedMove["then"], keep: number[], places: number[], farkle = 0.2) =>
  ({ then, keep, places, farkle, win: 0.5, points: 50, throws: 4 - keep.length }) as RatedMove;

test("two 5s are the same keep only if they are the same kind of die", () => {
  const rated = move("roll", [5], [1]);
  const lifting = (place: number) => keepsThese(POSITION, rated, { keep: [5], places: [place] });
  expect([0, 1, 3].map(lifting)).toEqual([false, true, true]);
});

test("for a bank, any 5 will do", () => {
  expect(keepsThese(POSITION, move("bank", [5], [1]), { keep: [5], places: [0] })).toBe(true);
});

test("kinds are listed in the order of their faces", () => {
  expect(kindsKept(POSITION, move("roll", [1, 5], [0, 2]))).toEqual(["glove", "lantern"]);
});

test("a die is named only where another kind could be taken for it", () => {
  expect(kindsToTell(POSITION, move("roll", [1, 5], [1, 2]))).toEqual(["turnip"]);
  expect(kindsToTell(POSITION, move("roll", [5, 5, 5], [0, 1, 3]))).toEqual([]);
});

test("the coach says when it is the dice left behind that matter", () => {
  const moves = [move("roll", [5], [1], 0.1), move("roll", [5], [0], 0.3)];
  expect(reasonFor(POSITION, moves)).toBe(
    "That leaves better dice to throw: a risk of 10%, not 30%.",
  );
});
