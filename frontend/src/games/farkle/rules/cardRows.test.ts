import { expect, test } from "vitest";
import { cardRows, linesUnder, worthOf } from "./cardRows";

test("dice that pay more when split stand under the line that they beat", () => {
  const [row] = cardRows([
    {
      name: "four_of_a_kind",
      dice: [4, 4, 4, 4],
      any_faces: true,
      worth: 1000,
      rule: "multiples",
      splits: [{ dice: [1, 1, 1, 1], pays: 1100 }],
    },
  ]);
  expect(worthOf(row!)).toBe("1000");
  expect(linesUnder(row!).map((line) => [line.dice.join(""), worthOf(line)])).toEqual([
    ["1111", "1100"],
  ]);
});
