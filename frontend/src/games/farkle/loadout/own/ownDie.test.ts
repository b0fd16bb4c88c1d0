import { expect, test } from "vitest";
import { kindOfDie, ownDie, readSides } from "./ownDie";

test.each([
  "66.7%:6.7%:3.3%:3.3%:6.7%:13.3%",
  "66.7% 6.7% 3.3% 3.3% 6.7% 13.3%",
  "66.7%, 6.7%, 3.3%, 3.3%, 6.7%, 13.3%",
  "66,7 %\t6,7 %\t3,3 %\t3,3 %\t6,7 %\t13,3 %",
  "66.7,6.7,3.3,3.3,6.7,13.3",
  " ６６.７０ / 6.7 / 3.3 / 3.3 / 6.7 / 13.3 ",
])("%j is read as published", (typed) => {
  expect(readSides(typed)).toEqual({ weights: [66.7, 6.7, 3.3, 3.3, 6.7, 13.3], joker: false });
});

test.each(["", "1:1:1:1:1", "1 1 1 1 1 1 1", "0:0:0:0:0:0", "-1:1:1:1:1:1", "a:1:1:1:1:1"])(
  "%j is no die",
  (typed) => expect(readSides(typed)).toBeUndefined(),
);

test("a die's kind gives back its name, its joker and its weights", () => {
  const kind = kindOfDie({ name: " 1 = luck:  yes ", ...readSides("J10:1:1:1:1:0.5")! });
  expect(kind).toBe("1 = luck: yes=j10:1:1:1:1:0.5");
  expect(ownDie(kind)).toEqual({
    name: "1 = luck: yes",
    joker: true,
    weights: [10, 1, 1, 1, 1, 0.5],
  });
  expect(ownDie("crown")).toBeUndefined();
});
