import { Refused } from "@/kit/net/link";
import type { FarkleState, RecordedMove, TableEvent, Tale } from "@/protocol";
import { replay, withMove, type Log, type Replay } from "../rules/replay";
import { everyone, scoreSheet } from "../rules/sheet";
import { stateOf } from "../rules/view";
import { movesWithBell } from "./bell";
import { withMoves } from "./following";
import type { KeptTable } from "./kept";

/** A game with every entry in it, whether or not the tavern has them. */
export interface Written {
  log: Log;
  replayed: Replay;
  state: FarkleState;
}

const cache = new WeakMap<KeptTable, Written>();

export function onThisPhone(kept: KeptTable): Written {
  if (!cache.has(kept)) {
    const atTable = replay(kept.log);
    const { unsent, replayed } = withUnsent(kept, atTable);
    const step = kept.state.step + replayed.steps - atTable.steps;
    const state = stateOf({ ...kept.state, step }, replayed);
    cache.set(kept, { log: withMoves(kept.log, unsent), replayed, state });
  }
  return cache.get(kept)!;
}

/** A bell that rang while the phone was away may have ended the game before its last entries. */
function withUnsent(kept: KeptTable, replayed: Replay) {
  const unsent: RecordedMove[] = [];
  for (const entry of kept.unsent) {
    const moves = movesWithBell(entry, kept.state, replayed);
    try {
      replayed = moves.reduce(withMove, replayed);
    } catch (error) {
      if (error instanceof Refused && replayed.game.bell) break;
      throw error;
    }
    unsent.push(...moves);
  }
  return { unsent, replayed };
}

/** What a table tells of the log's move at `place`. The rules have no event for coming and going. */
export function eventsAt({ log, replayed }: Written, place: number): TableEvent[] {
  const { type, seat } = log.moves.at(place)!;
  const { events } = replayed.history.at(place)!;
  if (type !== "sit" && type !== "leave") return events;
  const { name } = everyone(log).find(({ id }) => id === seat)!;
  return [{ type: type === "sit" ? "joined" : "left", player: seat, name }, ...events];
}

/** What `recall` would answer. */
export function taleOf(written: Written, seq: number): Tale {
  const { log, replayed, state } = written;
  const moves = log.moves.map((_, place) => ({ events: eventsAt(written, place) }));
  return {
    type: "tale",
    cause: "",
    seq,
    game: state.game,
    moves,
    sheet: scoreSheet(log, replayed),
  };
}
