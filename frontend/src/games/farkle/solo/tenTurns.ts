import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import type { FarkleState } from "@/protocol";
import { gameName, type Game } from "@/features/houseRules/houseRules";

/** Always the tavern's own scoring, so that one score can be held against another. */
export const TEN_TURNS = { preset: "sprint", rules: { turns: 10, opening_die: false } };

function isTenTurns({ preset, rules = {} }: Game): boolean {
  const spelt = (changes: object) => Object.entries(changes).sort().join();
  return preset === TEN_TURNS.preset && spelt(rules) === spelt(TEN_TURNS.rules);
}

/** What a past game is called. Ten turns is known by its rules, so it is named in any language. */
export function titleOf(game: Game): string {
  return isTenTurns(game) ? t.app.door.tenTurns : gameName(game);
}

interface Best {
  score: number;
  /** The game that made it. */
  game?: string;
}

export function bestScore(): Best {
  return local.read<Best>("best-ten-turns", { score: 0 });
}

/** The score of a finished game of Ten turns that `me` played alone, with the tavern's dice. */
export function soloScore(state: FarkleState, me: string): number | undefined {
  const [seat, ...others] = state.players;
  const alone = seat?.owner === me && !seat.bot && others.length === 0;
  return state.phase === "finished" && isTenTurns(state) && alone && !state.real_dice
    ? seat.score
    : undefined;
}

export function keepIfBest(score: number, game?: string): void {
  if (score > bestScore().score) local.write("best-ten-turns", { score, game });
}
