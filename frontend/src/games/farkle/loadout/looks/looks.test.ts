import { expect, test } from "vitest";
import { LOOKS } from "./looks";
import { inkOf, paint } from "./paint";

function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => ((parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const looks = Object.entries(LOOKS);

test.each(looks)("without colour, %s differs from every other die in two ways", (id, look) => {
  const traits = ["dark", "pip", "pattern"] as const;
  const alike = looks.filter(
    ([, other]) => traits.filter((trait) => other[trait] !== look[trait]).length < 2,
  );
  expect(alike.map(([other]) => other)).toEqual([id]);
});

test.each(looks)("the pips and the pattern of %s stand out in grey", (_, look) => {
  expect(contrast(inkOf(look), look.ground)).toBeGreaterThan(10);
  expect(contrast(look.trim, look.ground)).toBeGreaterThan(2);
});

test("each face has its number of pips", () => {
  const pips = [1, 2, 3, 4, 5, 6].map(
    (face) => paint("crown", face)?.backgroundImage?.match(/translate/g)?.length,
  );
  expect(pips).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a plain die and an unknown one keep the usual look", () => {
  for (const kind of ["plain", "9:1:1", "constructor", undefined])
    expect(paint(kind, 5)).toBeUndefined();
});

test("own dice have looks, by which they can be told apart", () => {
  const looks = ["A=9:1:1:1:1:1", "B=9:1:1:1:1:1", "9:1:1:1:1:2"].map((kind) => paint(kind, 5));
  expect(new Set(looks.map((look) => look!.backgroundImage)).size).toBe(3);
});
