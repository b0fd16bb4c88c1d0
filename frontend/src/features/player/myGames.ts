import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { useAnswer, type Read } from "@/kit/net/useRead";
import type { Me } from "@/protocol";
import { askAsMe } from "./ask";

export const LATEST_GAMES = 100;
export const MOST_LISTED = 1000;

/** The profile with its games, read again while the server is grading any. `me` is from `useMe`. */
export function useMyGames(me: Me | undefined, count = LATEST_GAMES): Read<Me> {
  async function ask() {
    const answer = await askAsMe<Me>("GET", `?games=${count}`);
    return { ...answer, exact_soon: answer.games.some(({ grading }) => grading) };
  }
  return useAnswer(me && ["my games", me.player, count], ask, { onReturn: true });
}

/** Copies the games of who this browser is so far to the player that it is signing in as. */
export async function bringGames(newToken: string): Promise<void> {
  await sendJson("POST", "api/v1/me/games/bring", newToken, { token: player.token() });
}
