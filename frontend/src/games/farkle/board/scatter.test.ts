import { expect, test } from "vitest";
import { bearings, gapNear } from "@/kit/scene/roundTable/seating";
import { scatter } from "./scatter";

test("dice never touch, and their keys run from left to right", () => {
  for (let seed = 0; seed < 600; seed++) {
    const spots = scatter(1 + (seed % 6), `throw ${seed}`);
    const gaps = spots.flatMap((a, place) =>
      spots.slice(place + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(spots).toHaveLength(1 + (seed % 6));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1.4);
    expect(spots.map(({ x }) => x)).toEqual(spots.map(({ x }) => x).sort((a, b) => a - b));
  }
});

// A browser test checks that this outline is clear of eight seats on a phone.
test("dice stay within an octagon", () => {
  const spots = Array.from({ length: 600 }, (_, seed) => scatter(6, `throw ${seed}`)).flat();
  expect(Math.max(...spots.map(({ x }) => Math.abs(x)))).toBeLessThanOrEqual(1.7);
  expect(Math.max(...spots.map(({ y }) => Math.abs(y)))).toBeLessThanOrEqual(1.4);
  expect(Math.max(...spots.map(({ x, y }) => Math.abs(x) + Math.abs(y)))).toBeLessThanOrEqual(2.5);
});

test("a throw lies the same way on every screen, and the next one differently", () => {
  expect(scatter(6, "one")).toEqual(scatter(6, "one"));
  expect(scatter(6, "one")).not.toEqual(scatter(6, "two"));
});

test("the viewer sits at the bottom, and the next player on their left", () => {
  expect(bearings(4, 2).map(({ x, y }) => [x, y])).toEqual([
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ]);
});

test("the candle stands clear of every chair", () => {
  for (let chairs = 1; chairs <= 8; chairs++) {
    const { degrees } = gapNear(120, chairs);
    for (const chair of bearings(chairs, 0))
      expect(Math.abs(chair.degrees - degrees)).toBeGreaterThan(22);
  }
});

test("six dice seldom lie the same way twice", () => {
  const places = (seed) => scatter(6, `throw ${seed}`).map(({ x, y }) => [x, y]);
  const layouts = new Set(Array.from({ length: 100 }, (_, seed) => places(seed).join()));
  expect(layouts.size).toBeGreaterThan(80);
});
