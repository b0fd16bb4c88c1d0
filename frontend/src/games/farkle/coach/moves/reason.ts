import { t } from "@/kit/i18n";
import { percent } from "@/kit/i18n/format";
import type { Position, RatedMove } from "@/protocol";
import { isAlone } from "./figures";
import { charmWords } from "../../charms/words";
import { sameKeep } from "./places";

/** Above this risk of a farkle, the coach explains a roll by how far the player trails. */
const DARING = 0.25;
/** Risks closer than this may be shown as the same figure. */
const NOTICEABLE = 0.01;
/** More than a 1 and a 5 are worth, so whoever left this much missed a set or a straight. */
const OVERLOOKED = 200;

/** Why the best move beats the one that was `played`, which may fail for a reason of its own. */
export function reasonAgainst(
  played: RatedMove,
  position: Position,
  moves: readonly RatedMove[],
): string {
  const words = t.advice.why;
  const best = moves[0]!;
  const forgone = position.dice?.length ? best.points - played.points : 0;
  if (best.then === "bank" || best.then === "roll") {
    if (forgone >= OVERLOOKED || (forgone > 0 && played.then === best.then))
      return words.overlooked(best.points, played.points);
  }
  // A bank is weighed against the throw that the player chose, and not against another keep's.
  const isRival = (move: RatedMove) => move.then !== "roll" || move === played;
  const rolledOn = best.then === "bank" && played.then === "roll";
  return reasonFor(position, rolledOn ? moves.filter(isRival) : moves);
}

/** One sentence on why the first of `moves`, which run best first, is the best. */
export function reasonFor(position: Position, moves: readonly RatedMove[]): string {
  const words = t.advice.why;
  const [best] = moves;
  if (!best) return t.advice.farkle;
  if (best.then === "charm") return charmWords().coach.whyUse;
  if (best.then === "give_up") return charmWords().coach.whyGiveUp;
  const risk = percent(best.farkle, 0);

  if (!position.dice?.length && !position.dice_left) {
    const taken = moves.find((move) => move.piggyback);
    if (!taken) return t.advice.coach.firstThrow;
    return (best === taken ? words.takeOver : words.afresh)(taken.points, percent(taken.farkle, 0));
  }

  const banks = moves.filter((move) => move.then === "bank");
  const rolls = moves.filter((move) => move.then === "roll");
  if (best.then === "bank") {
    if (isAlone(best) ? best.turns === 1 : best.win === 1) return words.wins;
    if (banks.some((bank) => bank.points > best.points)) return words.holdBack;
    if (!rolls.length) return t.app.refusal.must_bank;
    const instead = rolls.find((roll) => sameKeep(roll.keep, best.keep)) ?? rolls[0]!;
    return words.enough(best.points, percent(instead.farkle, 0));
  }

  if (banks.length && banks.every((bank) => bank.win === 0)) return words.bankLoses;
  if (best.keep.length === position.dice?.length) return words.hotDice(best.throws, risk);
  const lookalike =
    best.places &&
    rolls.find(
      (roll) => roll.throws === best.throws && roll.points >= best.points && roll !== best,
    );
  if (lookalike && lookalike.farkle - best.farkle >= NOTICEABLE)
    return words.betterDice(risk, percent(lookalike.farkle, 0));
  const richest = rolls.reduce((most, roll) => (roll.points > most.points ? roll : most));
  if (richest.throws < best.throws && richest.farkle > best.farkle)
    return words.moreDice(risk, percent(richest.farkle, 0));
  if (!banks.length) return position.dice_left ? words.mustRoll : words.cannotBank;
  const [mine = 0, ...others] = position.scores;
  const gap = Math.max(...others) - mine;
  return best.farkle > DARING && gap > best.points
    ? words.behind(gap, risk)
    : words.worthIt(best.points, risk);
}
