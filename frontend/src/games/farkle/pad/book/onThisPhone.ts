import type { FarkleState, Tale } from "@/protocol";
import { replay, withMove, type Log, type Replay } from "../rules/replay";
import { scoreSheet } from "../rules/sheet";
import { stateOf } from "../rules/view";
import { withMoves } from "./following";
import type { KeptTable } from "./kept";

/** A game with every entry in it, whether or not the tavern has them. */
export interface Written {
  log: Log;
  replayed: Replay;
  state: FarkleState;
}

const worked = new WeakMap<KeptTable, Written>();

export function onThisPhone(kept: KeptTable): Written {
  if (!worked.has(kept)) {
    const unsent = kept.unsent.map(({ move }) => move);
    const atTable = replay(kept.log);
    const replayed = unsent.reduce(withMove, atTable);
    const step = kept.state.step + replayed.steps - atTable.steps;
    const state = stateOf({ ...kept.state, step }, replayed);
    worked.set(kept, { log: withMoves(kept.log, unsent), replayed, state });
  }
  return worked.get(kept)!;
}

/** What `recall` would answer. */
export function taleOf({ log, replayed, state }: Written, seq: number): Tale {
  const moves = replayed.history.map(({ events }) => ({ events }));
  return {
    type: "tale",
    cause: "",
    seq,
    game: state.game,
    moves,
    sheet: scoreSheet(log, replayed),
  };
}
