import { useEffect } from "react";
import type { Game } from "@/features/houseRules/game";
import { useView } from "@/kit/server/connection";
import { hasBeenHere, refreshProfile, useKnownMe } from "@/features/player/me";
import { t } from "@/kit/i18n";
import { inPlay } from "@/kit/net/state";
import type { FarkleState, SeatState } from "@/protocol";
import { gameName } from "@/features/houseRules/houseRules";

/** Always the tavern's own scoring, so that one score can be held against another. */
export const TEN_TURNS = { preset: "sprint", rules: { turns: 10, opening_die: false } };

function isTenTurns({ preset, rules = {} }: Game): boolean {
  const spelt = (changes: object) => Object.entries(changes).sort().join();
  return preset === TEN_TURNS.preset && spelt(rules) === spelt(TEN_TURNS.rules);
}

/** What a past game is called. Ten turns is known by its rules, so it is named in any language. */
export function titleOf(game: Game & { daily?: string; players?: SeatState[] }): string {
  if (game.players?.some((seat) => seat.regular)) return t.app.door.regulars;
  if (game.daily) return t.app.door.daily;
  return isTenTurns(game) ? t.app.door.tenTurns : gameName(game);
}

/** Whether `me` plays Ten turns alone, with the tavern's dice. */
export function countsForBestScore(state: FarkleState, me: string): boolean {
  const [seat, ...others] = state.players;
  const alone = seat?.owner === me && !seat.for_another && others.length === 0;
  return isTenTurns(state) && alone && !state.real_dice && !state.typed;
}

/**
 * The player's best score, from their profile. It is fetched again when `occasion` changes, since a
 * game may raise it.
 */
export function useBestScore(occasion?: string): number | undefined {
  const { me } = useView();
  useEffect(() => {
    if (me && (occasion || hasBeenHere())) refreshProfile().catch(() => undefined);
  }, [me, occasion]);
  return useKnownMe()?.best_ten_turns;
}

const bestBefore = new Map<string | undefined, number | undefined>();

/** The best score without this game, which the profile counts before its last throw has faded. */
export function useBestBefore(game?: string): number | undefined {
  const latest = useBestScore(game);
  const live = useView().state;
  const isInPlay = live !== undefined && live.game === game && inPlay(live);
  useEffect(() => {
    if (isInPlay) bestBefore.set(game, latest);
  }, [game, isInPlay, latest]);
  return isInPlay ? latest : (bestBefore.get(game) ?? latest);
}
