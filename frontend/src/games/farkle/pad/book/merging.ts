// How entries that came too late for a table can still be added to it.
import { Refused } from "@/kit/net/link";
import type { RecordedMove } from "@/protocol";
import { replay } from "../rules/replay";
import { withMoves } from "./following";
import type { KeptTable } from "./kept";
import { onThisPhone } from "./onThisPhone";

/** Only what a scorer enters: the table's record of a move also has what came of it. */
function asEntered({ type, seat, points, turn, score, dice, keep }: RecordedMove): string {
  const faces = [dice, keep].map((each) => [...(each ?? [])].sort());
  return JSON.stringify([type, seat, points ?? 0, turn, type === "correct" && score, faces]);
}

/** Drops the first unsent entries where someone at the table has entered the same moves. */
export function withoutRepeats(kept: KeptTable, table: KeptTable): KeptTable {
  if (table.state.game !== kept.state.game) return kept;
  const since = table.log.moves.slice(kept.log.moves.length).map(asEntered);
  const differs = kept.unsent.findIndex(({ move }, place) => asEntered(move) !== since[place]);
  const count = differs < 0 ? kept.unsent.length : differs;
  const repeats = kept.unsent.slice(0, count).map(({ move }) => move);
  return { ...kept, log: withMoves(kept.log, repeats), unsent: kept.unsent.slice(count) };
}

/** The table with these entries on top, if each is for the seat whose turn it would be. */
export function withEntries(table: KeptTable, { unsent, state, log, written }: KeptTable) {
  // An undo that came too late would take back somebody else's move.
  let depth = 0;
  const reachesBack = unsent.some(({ move }) => (depth += move.type === "undo" ? -1 : 1) < 0);
  if (reachesBack || table.state.game !== state.game || table.state.paused) return undefined;
  // Unsent turns are numbered on from the table's latest, and so their mends are too.
  const [was, now] = [replay(log).game.typed, replay(table.log).game.typed];
  const renumbered = unsent.map((entry) => {
    const { turn = 0 } = entry.move;
    return turn > was ? { ...entry, move: { ...entry.move, turn: turn - was + now } } : entry;
  });
  const both = { ...table, unsent: renumbered, written };
  try {
    onThisPhone(both);
    return both;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
