import { t } from "@/kit/i18n";
import type { Rules } from "@/protocol";

const sentences = (all: (string | false | 0 | undefined)[]) =>
  all.filter((each): each is string => Boolean(each));

/** A sentence for each rule of a turn that is on. */
export function turnRules(rules: Rules): string[] {
  const words = t.game.card;
  const { farkle_penalty: penalty, last_die_tries: tries } = rules;
  const inARow = rules.penalty_repeats ? words.penaltyRepeats : words.penalty;
  return sentences([
    rules.hot_dice === "must" ? words.steps.hotMust : words.steps.hotMay,
    rules.extend_triples ? words.extendTriples : words.oneThrow,
    rules.confirm ? words.confirm : rules.confirm_straights && words.confirmStraights,
    tries > 1 && words.tries(tries),
    rules.opening && words.opening(rules.opening),
    rules.min_bank && words.minBank(rules.min_bank),
    penalty && (rules.every_farkle ? words.everyFarkle : inARow)(penalty),
    rules.floor && words.floor,
    penalty && rules.opening && rules.reopen && words.reopen,
    rules.piggyback && words.piggyback,
    rules.piggyback && rules.piggyback_opened && words.piggybackOpened,
    rules.turn_clock && words.clock(rules.turn_clock),
    rules.opening_die && rules.seating === "as_seated" && words.asSeated,
  ]);
}

/** How the game is won. A game of so many turns has no target. */
export function winningRules(rules: Rules): string[] {
  const words = t.game.card;
  const { turns, target, instant_win } = rules;
  return sentences([
    turns ? words.turns(turns) : words.ending[rules.ending](target),
    !turns && rules.ending !== "first" && rules.one_last_throw && words.oneLastThrow,
    !turns && rules.exact && words.exact(target),
    instant_win !== "none" && words.instantWin[instant_win],
  ]);
}
