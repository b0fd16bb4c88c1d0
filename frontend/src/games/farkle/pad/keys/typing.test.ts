import { expect, test } from "vitest";
import { readTotal, withKey } from "./typing";

test.each([
  [["3", "50"], "350"],
  [["1", "0", "00"], "1000"],
  [["00"], "0"],
  [["0", "50"], "50"],
  [["1", "00", "00", "50"], "10000"],
])("the keys %j make %s", (keys, points) => {
  expect(keys.reduce(withKey, "")).toBe(points);
});

test.each([
  [" 1850 ", 1850],
  ["1 850", 1850],
  ["10.000", 10_000],
  ["1,850", 1850],
  ["１８５０", 1850],
  ["−500", -500],
  ["-0", 0],
  ["", undefined],
  ["18.50", undefined],
  ["1e3", undefined],
])("the total %j is read as %s", (text, total) => {
  expect(readTotal(text)).toBe(total);
});
