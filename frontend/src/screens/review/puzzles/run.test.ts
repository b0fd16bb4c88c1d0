import { expect, test } from "vitest";
import { addressOf, placeAfter, placeIn } from "./run";

function player(number: number, ...solved: (boolean | undefined)[]) {
  const mistakes = solved.map((each, move) => ({ move, cost: 0.1 + move / 100, solved: each }));
  return { games: [{ game: "g1", grade: { mistakes } }], puzzles: { level: 2, number } };
}

test("a newcomer gets a puzzle at once, and never the same one again", () => {
  expect(placeAfter(undefined, player(1))).toEqual({ level: 2, number: 1 });
  expect(placeAfter({ level: 2, number: 1 }, player(1))).toEqual({ level: 2, number: 2 });
});

test("the player's own mistakes take turns with puzzles, the costliest first", () => {
  const me = player(5, undefined, undefined, true);
  expect(placeAfter({ level: 2, number: 4 }, me)).toEqual({ game: "g1", move: 1 });
  expect(placeAfter({ game: "g1", move: 1 }, me)).toEqual({ level: 2, number: 5 });
});

test("a mistake that was missed again comes round after a while", () => {
  const after = (number: number) => placeAfter({ level: 2, number }, player(number + 1, false));
  expect([3, 4, 5].map((number) => "game" in after(number))).toEqual([false, false, true]);
});

test("the address holds the place, and a mangled one holds none", () => {
  const read = (address: string) => placeIn(new URLSearchParams(address.split("?")[1]));
  for (const place of [
    { level: 3, number: 17 },
    { game: "g0-x", move: 0 },
  ])
    expect(read(addressOf(place, "bank-15"))).toEqual(place);
  expect(read("puzzles?level=9&number=x")).toBeUndefined();
});
