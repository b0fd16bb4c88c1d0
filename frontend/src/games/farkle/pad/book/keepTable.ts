import type { FarkleState } from "@/protocol";
import type { Log } from "../rules/replay";
import { stepsTo } from "./following";
import { keptTables, type KeptTable } from "./kept";
import { rulesAtHand } from "./rulebooks";

/**
 * How many tables stay stored with nothing left to send. One with unsent entries is never dropped.
 */
const MOST_TABLES = 3;

export function keepTable(room: string, table: KeptTable): void {
  keptTables.change(room, (kept) => (kept?.unsent.length ? kept : table));
  const sent = Object.entries(keptTables.all()).filter(([, { unsent }]) => !unsent.length);
  for (const [old] of sent.slice(0, -MOST_TABLES)) keptTables.change(old, () => undefined);
}

/**
 * The log of a game with no moves yet. It is made here, since the server may be gone before it
 * could be asked.
 */
export function untouchedLog(state: FarkleState): Log | undefined {
  const rules = rulesAtHand(state);
  const seated = state.players.filter((seat) => !seat.next_game);
  const players = seated.map(({ id, name, crest, bot }) => ({ id, name, crest, bot }));
  const log = rules && { ...rules, started: Date.now(), players, moves: [] };
  return log && stepsTo(state, log) === 0 ? log : undefined;
}
