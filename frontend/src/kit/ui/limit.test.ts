import { expect, test } from "vitest";
import { NAME_LENGTH, whyTooLong } from "./limit";

test.each(["a", "é".normalize("NFD"), "👍🏽", "👨‍👩‍👧", "🇩🇪", "क्षि", "한".normalize("NFD")])(
  "a name may have 24 of %s",
  (character) => {
    expect(whyTooLong(`  ${character.repeat(24)} `, NAME_LENGTH)).toBeUndefined();
  },
);

test("one more is too long, and is quoted", () => {
  expect(whyTooLong("Wilhelmina the Very Bold!", NAME_LENGTH)).toMatch(/Wilhelmina the V….*24/);
});
