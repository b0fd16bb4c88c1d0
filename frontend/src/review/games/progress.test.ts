import { expect, test } from "vitest";
import { trendOf } from "./progress";

test("the latest games are held against as many before them", () => {
  expect(trendOf([50, 60, 70])).toBeUndefined();
  expect(trendOf([0, 50, 60, 70, 80])).toBe(20);
  expect(trendOf([...Array(30).fill(0), ...Array(10).fill(90), ...Array(10).fill(85)])).toBe(-5);
});
