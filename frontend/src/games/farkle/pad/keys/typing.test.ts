import { expect, test } from "vitest";
import { withKey } from "./typing";

test.each([
  [["3", "50"], "350"],
  [["1", "0", "00"], "1000"],
  [["00"], "0"],
  [["0", "50"], "50"],
  [["1", "00", "00", "50"], "10000"],
])("the keys %j make %s", (keys, points) => {
  expect(keys.reduce(withKey, "")).toBe(points);
});
