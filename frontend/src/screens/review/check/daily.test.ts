import { expect, test } from "vitest";
import { dailyNumbers } from "./dice";

test("each turn of a daily game numbers its own throws", () => {
  const [first, onward] = [{ type: "roll" }, { type: "roll", keep: [1] }];
  const moves = [first, onward, { type: "bank", keep: [5] }, first, first, onward, onward];
  expect(dailyNumbers(moves)).toEqual([0, 1, 1000, 2000, 2001, 2002]);
});
