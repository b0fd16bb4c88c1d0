import { local, tab } from "@/kit/browser/storage";
import type { Identity } from "./session";

const MOST_RETIRED = 20;

/** A browser is one player, in all of its tabs but those that chose to be a guest. */
export const player = {
  token: () => heldTokens().find((token) => !retired().includes(markOf(token))),
  /** The token's last letters. They say whose a stored item is, and are too few to sign in with. */
  mark: (): string => markOf(String(player.token())),
  /** The old token is retired, or another tab that still holds it would put it back. */
  replace(token: string): void {
    const old = heldTokens().slice(0, 1).map(markOf);
    playerStorage().write("retired", [...retired(), ...old].slice(-MOST_RETIRED));
    player.keep(token);
  },
  keep(token: string): void {
    tab.write("token", token);
    playerStorage().write("token", token);
  },
  hasCookie: (): boolean => !player.isGuest(),
  name: () => playerStorage().read("name", ""),
  keepName: (name: string) => playerStorage().write("name", name),
  crest: () => playerStorage().read<number | undefined>("crest", undefined),
  keepCrest: (crest: number) => playerStorage().write("crest", crest),
  lastRoom: () => playerStorage().read("room", ""),
  keepLastRoom: (room: string) => playerStorage().write("room", room),
  /** After a reload the server takes everyone for a stranger, so the browser remembers this. */
  removedFrom: () => playerStorage().read("removed-from", ""),
  keepRemovedFrom: (room: string) => playerStorage().write("removed-from", room),
  isGuest: () => tab.read("guest", false),
  setGuest(guest: boolean): void {
    tab.write("guest", guest);
    for (const key of ["token", "name", "room", "removed-from"]) tab.write(key, "");
  },
};

/**
 * A big screen must not count as the player whose browser shows it. It stays the same watcher
 * across a reload, or a locked table would not let it back in.
 */
export const bigScreen: Identity = {
  token: () => tab.read("screen-token", "") || undefined,
  keep: (token) => tab.write("screen-token", token),
};

function heldTokens(): string[] {
  return [tab.read("token", ""), playerStorage().read("token", "")].filter(Boolean);
}

function retired(): string[] {
  return playerStorage().read<string[]>("retired", []);
}

function markOf(token: string): string {
  return token.slice(-6);
}

export function playerStorage() {
  return player.isGuest() ? tab : local;
}
