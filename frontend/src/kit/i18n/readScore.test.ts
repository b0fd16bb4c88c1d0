import { expect, test } from "vitest";
import cases from "../../../../tests/fixtures/typed-scores.json";
import { readScore } from "./readScore";

test.each(Object.entries(cases))("%j is read as %s", (typed, score) => {
  expect(readScore(typed)).toBe(score ?? undefined);
});
