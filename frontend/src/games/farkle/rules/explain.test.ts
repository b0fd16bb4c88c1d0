import { expect, test } from "vitest";
import { SPRINT } from "@/testing/fixtures";
import type { CardLine, Rules } from "@/protocol";
import { alike, cardRows, isWorthPoints, worthOf } from "./cardRows";
import { turnRules, winningRules } from "./explain";

const told = (rules: Rules) => [...turnRules(rules), ...winningRules(rules)];

test.each<[Partial<Rules>, string]>([
  [{ instant_win: "six_ones" }, "Six 1s in one throw win"],
  [{ exact: true }, "reach 4000 exactly"],
  [{ floor: true }, "below 0"],
  [{ penalty_repeats: true }, "and so does each one after it"],
  [{ confirm: true }, "must throw again"],
  [{ extend_triples: true }, "later dice of that face"],
  [{ last_die_tries: 3 }, "3 tries"],
  [{ piggyback_opened: true }, "who has opened"],
  [{ one_last_throw: true }, "a single throw"],
  [{ confirm_straights: true }, "a straight or three pairs"],
  [{ every_farkle: true }, "Every farkle costs 500"],
  [{ reopen: true, opening: 500 }, "must open again"],
  [{ turns: 10 }, "10 turns"],
  [{ ending: "unbeaten" }, "Whoever takes the lead"],
  [{ seating: "as_seated" }, "as you sit"],
])("the card explains %o", (rule, sentence) => {
  const base = { ...SPRINT, farkle_penalty: 500, piggyback: true };
  expect(told(base).join()).not.toContain(sentence);
  expect(told({ ...base, ...rule }).join()).toContain(sentence);
});

test("a game of so many turns names no target", () => {
  expect(told({ ...SPRINT, turns: 10, exact: true }).join()).not.toContain("4000");
});

test("the house's worths stand under their line, and replace it once they cover every face", () => {
  const dice = [4, 4, 4, 4];
  const four: CardLine = {
    name: "four_of_a_kind",
    dice,
    any_faces: true,
    worth: 800,
    times: 2,
    rule: "multiples",
  };
  const own = (worth: number) =>
    alike(dice).map((dice): CardLine => ({ name: "own", dice, worth, rule: "lines" }));
  expect(cardRows([four, own(2200)[0]!]).map(worthOf)).toEqual(["triple × 2"]);
  expect(cardRows([four, ...own(2200)]).map(worthOf)).toEqual([""]);
  expect(cardRows([four, ...own(0)]).filter(isWorthPoints)).toEqual([]);
});
