import { expect, test } from "vitest";
import { scorerAmong } from "./scorer";

test("a scorer has their own seat however it is typed, and takes nobody else's name", () => {
  expect(scorerAmong(["Bo", "ada"], "Ada ")).toBe("ada");
  expect(scorerAmong(["Bo", "Cy"], "Ada")).toBe("Ada");
  expect(scorerAmong(["Bo", "Cy"], "")).toBe("Bo");
  expect(scorerAmong([], "Ada")).toBeUndefined();
});
