import { Refused } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import type { Me } from "@/protocol";
import { askAsMe } from "../ask";
import { knownMe } from "../known";
import { sendEarlierBest } from "./best";
import { uploadEarlierGames } from "./games";
import { syncRules } from "./rules";
import { sendSettings, takeSettings } from "./settings";

interface Wanted {
  /** Saves the name and rules even for someone who has no profile yet. */
  found?: boolean;
}

let last: Promise<unknown> = Promise.resolve();
const queued = new Map<boolean, Promise<void>>();

/** Syncs run one at a time. A caller shares a sync that is still queued with the same options. */
export function syncProfile({ found = false }: Wanted = {}): Promise<void> {
  const turn =
    queued.get(found) ??
    last.then(() => {
      queued.delete(found);
      return sync({ found });
    });
  queued.set(found, turn);
  last = turn.catch(() => undefined);
  return turn;
}

async function sync({ found }: Wanted): Promise<void> {
  const token = player.token();
  if (!token) return;

  /** Gives up if the browser has become another player meanwhile, so that the two never mix. */
  async function ask<Answer>(method: string, route: string, body?: unknown): Promise<Answer> {
    const answer = await askAsMe<Answer>(method, route, body);
    if (player.token() !== token) throw new Refused("unavailable", "Another player is here now.");
    return answer;
  }
  const read = () => ask<Me>("GET", "?games=0");

  // What is left over stays in the browser for next time, and must not hide the profile.
  await uploadEarlierGames(ask).catch(() => undefined);
  let me = await read();
  if (me.has_profile || me.clubs.length || found) {
    // Saved rules are the browser's own player's, and not a guest's.
    if (!player.isGuest()) await syncRules(ask, me);
    if (!player.isGuest() && (await sendEarlierBest(ask))) me = await read();
    if (await sendSettings(ask, me)) me = await read();
    takeSettings(me);
  }
  knownMe.set(me);
}
