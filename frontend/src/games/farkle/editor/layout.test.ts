import { expect, test } from "vitest";
import { SPRINT } from "@/testing/fixtures";
import { ruleNames } from "@/features/houseRules/houseRules";
import { questions, rarerRules } from "./layout";

const ON_THE_CARD = `lines three_ones multiples low_straight high_straight full_straight three_pairs
  four_and_pair two_triplets full_house nothing`.split(/\s+/);

test("every rule has one place in the editor, but for the clock, which is the table's pace", () => {
  const rules = { ...SPRINT, farkle_penalty: 500, opening: 500, piggyback: true, dice_budget: 100 };
  const placed = [...questions(rules), ...Object.values(rarerRules(rules)).flat(), ...ON_THE_CARD];
  expect([...placed, "turn_clock"].sort()).toEqual(ruleNames().sort());
});
