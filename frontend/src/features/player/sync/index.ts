import { Refused } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import type { Me } from "@/protocol";
import { MOST_GAMES } from "@/features/history/stored";
import { askAsMe } from "../ask";
import { known } from "../known";
import { sendGames, takeGames } from "./games";
import { sendSettings, takeSettings } from "./settings";

interface Wanted {
  games?: boolean;
  /** Saves the name and rules even for someone who has no profile yet. */
  found?: boolean;
}

let last: Promise<unknown> = Promise.resolve();
const queued = new Map<string, Promise<void>>();

/** One at a time. Callers who want the same, and come before it begins, share a turn. */
export function syncProfile({ games = false, found = false }: Wanted = {}): Promise<void> {
  const key = `${games} ${found}`;
  const turn =
    queued.get(key) ??
    last.then(() => {
      queued.delete(key);
      return sync({ games, found });
    });
  queued.set(key, turn);
  last = turn.catch(() => undefined);
  return turn;
}

async function sync({ games, found }: Wanted): Promise<void> {
  const token = player.token();
  if (!token) return;

  /** Gives up if the browser has become another player meanwhile, so that the two never mix. */
  async function ask<Answer>(method: string, route: string, body?: unknown): Promise<Answer> {
    const answer = await askAsMe<Answer>(method, route, body);
    if (player.token() !== token) throw new Refused("unavailable", "Another player is here now.");
    return answer;
  }
  const read = () => ask<Me>("GET", `?games=${games ? MOST_GAMES : 0}`);

  await sendGames(ask);
  let me = await read();
  if (me.has_profile || me.clubs.length || found) {
    if (await sendSettings(ask, me)) me = await read();
    takeSettings(me);
  }
  if (games) takeGames(me.games);
  known.set(me);
}
