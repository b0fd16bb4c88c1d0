import { expect, test } from "vitest";
import { farkle, seats, SPRINT } from "@/testing/fixtures";
import { badBank, lostTie, needed, placesIn } from "./ending";

const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");
/** Ada has 2150, and Dagny closed on 4200. */
const lastRound = (...remaining: string[]) =>
  farkle({ last_round: { closer: "d", to_beat: 4200, to_survive: 4250, remaining } });

test.each([
  [0, "Ada needs 2100 more, to reach 4250."],
  [2050, "Ada needs 50 more, to reach 4250."],
  [2100, "Ada has enough: a bank makes 4250."],
])("the last round counts the turn's %i points", (points, sentence) => {
  expect(plain(needed(lastRound("a"), points))).toBe(sentence);
});

test.each([
  ["passing the closer", 2100, ["a"], "overtime", undefined],
  ["a tie, with nobody to follow", 2050, ["a"], "overtime", "loses"],
  ["a tie, where Bo may yet force overtime", 2050, ["a", "b"], "overtime", "needsOvertime"],
  ["short of the target", 1800, ["a", "b"], "overtime", "loses"],
  ["a tie, with no overtime to hope for", 2050, ["a", "b"], "highest", "loses"],
] as const)("a bank in the last round: %s", (_, points, remaining, ending, outcome) => {
  expect(badBank(lastRound(...remaining), points, { ...SPRINT, ending })).toBe(outcome);
});

test("a lost tie is explained, and the winner alone is first", () => {
  const players = seats(3, { a: { score: 4200 }, b: { score: 4200 } });
  const state = farkle({ phase: "finished", winners: ["b"], players });
  expect(plain(lostTie(state))).toBe("A tie at 4200 goes to Bo, who got there first.");
  expect(Object.fromEntries(placesIn(state))).toEqual({ b: 1, a: 2, c: 3 });
});

test("those who played overtime rank above those who were out, and equals share a place", () => {
  const players = seats(6, {
    a: { score: 4000 },
    b: { score: 2000 },
    c: { score: 3400, out: true },
    d: { score: 3400, out: true },
    e: { score: 3900, out: true, left: true, walked_out: true },
    f: { next_game: true },
  });
  const state = farkle({ phase: "finished", winners: ["a"], players });
  expect(Object.fromEntries(placesIn(state))).toEqual({ a: 1, b: 2, c: 3, d: 3, e: 5 });
  expect(lostTie(state)).toBe("");
});

test("a loser who leaves after the game keeps their place", () => {
  const players = seats(3, {
    a: { score: 4000 },
    b: { score: 3000, left: true },
    c: { score: 50 },
  });
  const state = farkle({ phase: "finished", winners: ["a"], players });
  expect(Object.fromEntries(placesIn(state))).toEqual({ a: 1, b: 2, c: 3 });
});
