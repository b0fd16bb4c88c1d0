import { Store } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import { player, playerStorage } from "@/kit/net/identity";
import type { Me } from "@/protocol";
import { keepEarlierGames } from "@/features/history/earlierGames";
import { setSavedRules } from "@/features/houseRules/savedRules";

/** The profile, as the server last sent it. */
export const knownMe = new Store<Me | undefined>(undefined);

/** Leaves nothing of a player in this browser, or it would be carried over to the next one. */
export function forgetPlayer(): void {
  knownMe.set(undefined);
  keepEarlierGames([]);
  for (const key of ["name", "borrowed-name", "crest", "room", "came-back", "agreed", "pad-clubs"])
    playerStorage().write(key, null);
  if (!player.isGuest()) {
    setSavedRules([]);
    local.write("agreed-rules", null);
  }
}
