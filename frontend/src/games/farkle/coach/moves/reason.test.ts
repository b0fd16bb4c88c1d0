import { expect, test } from "vitest";
import { percent } from "@/kit/i18n/format";
import type { RatedMove } from "@/protocol";
import { reasonAgainst, reasonFor } from "./reason";

const faces = (dice: string) => [...dice].map(Number);
const RISK = [0, 0.667, 0.444, 0.278, 0.157, 0.077, 0.031];

function roll(keep: string, points: number, throws: number, win = 0.5): RatedMove {
  return { keep: faces(keep), then: "roll", points, throws, farkle: RISK[throws]!, win };
}
function bank(keep: string, points: number, win = 0.4): RatedMove {
  return { keep: faces(keep), then: "bank", points, throws: 0, farkle: 0, win };
}
const takeOver = { ...roll("", 900, 2), piggyback: true };

test.each([
  ["Banking now wins", "123", 0, [bank("1", 400, 1), roll("1", 400, 2)]],
  [
    "400 is too much to stake on a farkle risk of 44%",
    "123",
    0,
    [bank("1", 400), roll("1", 400, 2)],
  ],
  ["Banking less", "153", 0, [bank("5", 350), bank("15", 450)]],
  ["Banking now would lose", "123", 0, [roll("1", 400, 2), bank("1", 400, 0)]],
  ["Hot dice: all 6", "15", 0, [roll("15", 500, 6), bank("15", 500)]],
  ["from 16% to 8%", "152346", 0, [roll("1", 100, 5), roll("15", 150, 4), bank("15", 150)]],
  ["can’t bank yet", "123", 0, [roll("1", 250, 2)]],
  ["You trail by 1500", "123", 1500, [roll("1", 400, 2), bank("1", 400)]],
  ["than the 100 at stake", "123466", 1500, [roll("1", 100, 5), bank("1", 100)]],
  ["900 is worth a risk of 44%", "", 0, [takeOver, roll("", 0, 6)]],
  ["900 isn’t worth a risk of 44%", "", 0, [roll("", 0, 6), takeOver]],
  ["is a farkle", "23", 0, []],
])("%s", (words, dice, theirs, moves) => {
  const position = { preset: "sprint", scores: [0, theirs], dice: faces(dice) };
  expect(reasonFor(position, moves)).toContain(words);
});

test.each([
  ["to 750, and yours to only 50", [bank("23456", 750), roll("23456", 750, 1), roll("5", 50, 5)]],
  ["to 450, and yours to only 400", [bank("15", 450), bank("1", 400)]],
  [
    "950 is too much to stake on a farkle risk of 44%",
    [bank("15", 950), roll("15", 950, 1), roll("1", 900, 2)],
  ],
  ["from 16% to 8%", [roll("1", 100, 5), roll("15", 150, 4)]],
])("against the move that was played: %s", (words, moves) => {
  const position = { preset: "sprint", scores: [0, 0], dice: faces("123456") };
  expect(reasonAgainst(moves.at(-1)!, position, moves)).toContain(words);
});

test("only a certainty is shown as one", () => {
  expect([0, 0.0001, 0.9999, 1].map((chance) => percent(chance))).toEqual([
    "0.0%",
    "0.1%",
    "99.9%",
    "100.0%",
  ]);
});

test.each([
  ["400 is too much", [bank("", 400), roll("", 400, 2)]],
  ["than the 400 at stake", [roll("", 400, 2), bank("", 400)]],
  ["don’t let you bank", [roll("", 400, 2)]],
])("roll or bank: %s", (words, moves) => {
  expect(reasonFor({ preset: "sprint", scores: [0, 0], dice_left: 2 }, moves)).toContain(words);
});
