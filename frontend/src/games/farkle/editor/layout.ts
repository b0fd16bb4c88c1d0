import type { Rules } from "@/protocol";
import type { RuleName } from "@/features/houseRules/houseRules";

const only = (matters: unknown, name: RuleName) => (matters ? [name] : []);

/** Where families most often differ. A follow-up is asked only once it matters. */
export function questions(rules: Rules): RuleName[] {
  return [
    ...(rules.turns ? [] : (["target", "ending"] as const)),
    "turns",
    "opening",
    "farkle_penalty",
    ...only(rules.farkle_penalty, "every_farkle"),
    ...only(rules.farkle_penalty && !rules.every_farkle, "penalty_repeats"),
    ...only(rules.farkle_penalty, "floor"),
    ...only(rules.farkle_penalty && rules.opening, "reopen"),
  ];
}

/** The rules that are neither a question nor a line of the scoring card. */
export function rarerRules(rules: Rules): Record<"turn" | "winning" | "table", RuleName[]> {
  return {
    turn: [
      "hot_dice",
      "min_bank",
      "confirm",
      ...only(!rules.confirm, "confirm_straights"),
      "extend_triples",
      "last_die_tries",
      "piggyback",
      ...only(rules.piggyback, "piggyback_opened"),
    ],
    winning: [
      ...only(!rules.turns, "exact"),
      ...only(!rules.turns && rules.ending !== "first", "one_last_throw"),
      "instant_win",
      ...only(!rules.farkle_penalty, "floor"),
    ],
    table: [
      "dice",
      "dice_budget",
      ...only(rules.dice_budget, "charms"),
      ...only(rules.dice_budget, "own_dice"),
      "seats",
      "opening_die",
      ...only(rules.opening_die, "seating"),
    ],
  };
}

/** What a rule that is off at 0 is set to when it is ticked, for the host to change. */
export const SUGGESTED: Partial<Record<RuleName, number>> = {
  turns: 10,
  dice_budget: 100,
  opening: 500,
  min_bank: 300,
  farkle_penalty: 500,
};
