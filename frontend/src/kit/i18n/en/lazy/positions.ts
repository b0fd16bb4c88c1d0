import type { PositionReason } from "@/protocol";
import type { Reasons } from "../../reasons";

export const positions: Reasons<PositionReason> = {
  no_choices: () => "High Roll has no choices to rate.",
  game_over: (n) => `That game is over: the first to ${n} wins at once.`,
  past_exact: (n) => `No total passes the exact target of ${n}.`,
  no_turn_left: (n) => `The player to move has reached ${n}, so has no turn left.`,
  wrong_closer: (n) => `The last round was begun by the next player with ${n} or more.`,
  player_count: (n) => `Give the scores of 2 to ${n} players.`,
  one_each: () => "Say for every player whether they have opened, and their farkles.",
  farkle_count: (n) => `Farkles in a row are counted from 0 to ${n}.`,
  score_too_high: (n) => `A score can be rated up to ${n}.`,
  score_step: (n) => `A score is a multiple of 50, and ${n} is not.`,
  has_opened: (n) => `A player with ${n} points has opened.`,
  below_zero: (n) => `Under these rules no score falls to ${n}.`,
  not_opened: () => "A player with no points has not opened.",
  below_first_bank: (n) => `A score is 0 until the first bank, which is ${n} or more.`,
  dice_count: (n) => `This game has ${n} dice.`,
  needs_dice: () =>
    "A turn with points has dice on the table. Give the dice too, or how many are left.",
  only_one: () => "Give only one of a throw, an offer and the number of dice left.",
  needs_points: () => "To choose between rolling and banking, give the turn's points too.",
  no_offer: () => "A turn is taken over only under piggyback, before the first throw.",
  bad_offer: (n) => `A turn to take over has points, and 1 to ${n} dice.`,
  turn_points: (n) => `A turn's points are a multiple of 50, from 0 to ${n}.`,
  too_few_points: (n) => `With so many dice set aside, the turn's points are at least ${n}.`,
};
