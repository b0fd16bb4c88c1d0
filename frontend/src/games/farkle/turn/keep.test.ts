import { expect, test } from "vitest";
import { faces, farkle, MID_TURN, seats, SPRINT, turn } from "@/testing/fixtures";
import type { Command } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import { scoringPlaces, judge, placesOf, richest } from "./keep";
import { movesFor } from "./moves";
import { describe, headline } from "./prompt";

function buttons(state: FarkleState, keep: string) {
  const sent: Command[] = [];
  const moves = movesFor(state, "a", judge(state.turn, faces(keep)), 6, (move) => sent.push(move));
  return { ...moves, sent };
}

function unbankable(dice: string, keeps: Record<string, number>, no_bank?: string) {
  const thrown = turn(dice, keeps);
  return {
    ...thrown,
    options: thrown.options.map((option) => ({ ...option, can_bank: false, no_bank })),
  };
}

test.each([
  ["", "Pick the glowing dice to keep."],
  ["5666", "Worth 650."],
  ["66", "No score yet: add 6."],
  ["56", "No score yet: add 6, 6."],
  ["2666", "The 2 scores nothing: put it back."],
])("lifting %j from 2-6-6-5-6 says %j", (keep, words) => {
  expect(describe(judge(MID_TURN, faces(keep)), farkle({ turn: MID_TURN }))).toBe(words);
});

test.each([
  ["15", "below_opening", 350, {}, "Worth 150. 200 short of the 350 to open."],
  [
    "1",
    "below_minimum",
    undefined,
    { min_bank: 300 },
    "Worth 100. 200 short of the smallest bank, 300.",
  ],
  ["15", "must_roll", undefined, {}, "Worth 150. Hot dice must be rolled again."],
  ["15", "from_a_newer_server", 350, {}, "Worth 150. You must roll on."],
])("a keep that can't be banked says why: %j, %j", (keep, no_bank, must_open, house, words) => {
  const state = farkle({
    turn: unbankable("15", { 1: 100, 15: 150 }, no_bank),
    players: seats(2, { a: { must_open } }),
  });
  expect(describe(judge(state.turn, faces(keep)), state, { ...SPRINT, ...house })).toBe(words);
  expect(buttons(state, keep).bank.make).toBeUndefined();
});

test("the buttons say what they do, and their moves name the seat and the step", () => {
  const { bank, roll, sent } = buttons(farkle({ turn: MID_TURN }), "666");
  expect([bank.label, roll.label]).toEqual(["Bank 700", "Roll 2 dice"]);
  bank.make?.();
  expect(sent).toEqual([{ type: "bank", seat: "a", step: 9, keep: [6, 6, 6] }]);
});

test("hot dice are all rolled again", () => {
  expect(buttons(farkle({ turn: turn("5", { 5: 50 }) }), "5").roll.label).toBe("Roll 6 dice");
});

test("a piggyback offer takes the place of the bank button", () => {
  const { bank, sent } = buttons(
    farkle({ turn: { ...turn(), offer: { points: 650, dice: 2 } } }),
    "",
  );
  bank.make?.();
  expect(bank.label).toBe("Take over 650");
  expect(sent).toEqual([{ type: "roll", seat: "a", step: 9, piggyback: true }]);
});

test("picking all leaves a fourth 2 behind where it scores nothing", () => {
  const thrown = turn("22322", { 222: 200 });
  expect(scoringPlaces(thrown)).toEqual([0, 1, 3, 4]);
  expect(placesOf(thrown.dice, richest(thrown.options)!.keep)).toEqual([0, 1, 3]);
});

test("of two equal dice, the one that was lifted goes to the tray", () => {
  expect(placesOf(faces("1513"), [1], [2])).toEqual([2]);
});

test("a shared device is told whose turn it is by name", () => {
  const state = farkle({ players: seats(2, { b: { owner: "a" } }), waiting_for: ["b"] });
  expect(headline(state, "a")).toBe("Your turn, \u2068Bo\u2069");
  expect(headline(farkle(), "a")).toBe("Your turn");
});
