import { t } from "@/kit/i18n";
import type { FarkleState, Rules } from "@/protocol";
import { seatToMove } from "@/kit/net/state";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { hasHouseRules } from "@/features/houseRules/game";

/** From here on, one good turn could pass an exact target. */
const NEAR_TARGET = 2000;

/** The table's changes to its preset. No preset has the rarer rules, so this tells all of them. */
export function houseRulesOf(state: FarkleState): Partial<Rules> {
  return state.rules ?? {};
}

export function isExact(state: FarkleState): boolean {
  const { exact, turns } = houseRulesOf(state);
  return Boolean(exact && !turns);
}

export function playsAlone({ players }: FarkleState): boolean {
  return players.filter((seat) => !seat.next_game).length === 1;
}

/** What is played for, in a few words: "to 4000", or "round 3 of 10". */
export function goalOf(state: FarkleState): string {
  const { turns } = houseRulesOf(state);
  const words = t.variants;
  if (turns) return state.round ? words.turns.round(state.round, turns) : words.turns.goal(turns);
  return (isExact(state) ? words.exact.goal : t.game.target)(state.target);
}

/** The line under the game's name. */
export function aboutGame(state: FarkleState): string {
  const kind = state.real_dice
    ? t.variants.realDice
    : !(state.rules_name ?? state.daily) && hasHouseRules(state) && t.game.houseRules;
  return [goalOf(state), kind].filter(Boolean).join(", ");
}

/** What is played for as a sentence, where it is not simply to reach the target. */
export function unusualGoal(state: FarkleState): string | undefined {
  const { turns } = houseRulesOf(state);
  const words = t.variants;
  if (turns) return (playsAlone(state) ? words.turns.alone : words.turns.started)(turns);
  return isExact(state) ? words.exact.started(state.target) : undefined;
}

/** How full a seat's bar is. With no target, the leader's bar shows how far the game has come. */
export function progress(state: FarkleState, points: number): number {
  const { turns } = houseRulesOf(state);
  const best = Math.max(1, ...state.players.map(({ score }) => score));
  const full = turns ? (best * turns) / (state.round ?? turns) : state.target;
  return Math.min(1, Math.max(0, points / full));
}

/** What the seat to move lacks of an exact target that is near, after the `points` of this turn. */
export function exactGap(state: FarkleState, points: number): string {
  const seat = seatToMove(state);
  if (!seat || !isExact(state) || state.phase !== "playing") return "";
  const [name, gap] = [nameOf(state, seat.id), state.target - seat.score - points];
  if (gap > NEAR_TARGET || gap < 0) return "";
  return gap ? t.variants.exact.needs(name, gap) : t.variants.exact.there(name);
}
