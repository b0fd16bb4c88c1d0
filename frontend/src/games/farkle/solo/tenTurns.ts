import { local } from "@/kit/browser/storage";
import type { FarkleState } from "@/protocol";

/** Always the tavern's own scoring, so that one score can be held against another. */
export const TEN_TURNS = { preset: "sprint", rules: { turns: 10, opening_die: false } };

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
  const rules = Object.entries(state.rules ?? {});
  const sameGame =
    state.preset === TEN_TURNS.preset &&
    rules.sort().join() === Object.entries(TEN_TURNS.rules).sort().join();
  const alone = seat?.owner === me && !seat.bot && others.length === 0;
  return state.phase === "finished" && sameGame && alone && !state.real_dice
    ? seat.score
    : undefined;
}

export function keepIfBest(score: number, game?: string): void {
  if (score > bestScore().score) local.write("best-ten-turns", { score, game });
}
