// What the pad has in the browser's storage. Nothing else holds an entry until the tavern has it.
import { useSyncExternalStore } from "react";
import type { Game } from "@/features/houseRules/game";
import { Store } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import { playerStorage } from "@/kit/net/identity";
import type { FarkleState, PadReceipt, RecordedMove } from "@/protocol";
import type { Log } from "../rules/replay";

export interface UnsentEntry {
  /** The id of its command. A table acts on each id only once. */
  id: string;
  move: RecordedMove;
  /** When it was written. */
  at: number;
}

/** A real-dice table as the tavern last had it, and what has been written since. */
export interface KeptTable {
  me: string;
  state: FarkleState;
  log: Log;
  unsent: UnsentEntry[];
  /** The table would not take the first of `unsent`, so the scorer must choose. */
  refused?: boolean;
  /** When the latest move was made. */
  written: number;
}

/** A game that has no table. */
export interface KeptGame {
  game: Game;
  log: Log;
  ownSeat?: string;
  /** `player.mark()` of whoever began it, and so owns `ownSeat`. */
  begunBy?: string;
  /** The id under which it is handed in, if that is not the one that it is kept under. */
  newId?: string;
  club?: { tag: string; name: string };
  written: number;
  finished?: boolean;
  receipt?: PadReceipt;
  /** The code with which the tavern last refused it. */
  refusal?: string;
}

class StoredMap<Item> {
  private readonly store: Store<Record<string, Item>>;
  readonly subscribe;
  readonly all;

  constructor(
    readonly key: string,
    readonly storage: () => typeof local,
  ) {
    this.store = new Store(this.read());
    ({ subscribe: this.subscribe, get: this.all } = this.store);
    globalThis.addEventListener?.("storage", ({ key: changed }) => {
      if (changed?.endsWith(key)) this.store.set(this.read());
    });
  }

  /** Another tab may have written since, so `change` is given what is stored now. */
  change(id: string, change: (item?: Item) => Item | undefined): void {
    const { [id]: before, ...others } = this.read();
    const after = change(before);
    const all = after ? { ...others, [id]: after } : others;
    this.storage().write(this.key, all);
    this.store.set(all);
  }

  private read() {
    return this.storage().read<Record<string, Item>>(this.key, {});
  }
}

/** By the table's code. */
export const keptTables = new StoredMap<KeptTable>("pad-tables", playerStorage);
/** By the game's id. */
export const keptGames = new StoredMap<KeptGame>("pad-games", () => local);

export function useKept<Item>(shelf: StoredMap<Item>): Record<string, Item> {
  return useSyncExternalStore(shelf.subscribe, shelf.all);
}
