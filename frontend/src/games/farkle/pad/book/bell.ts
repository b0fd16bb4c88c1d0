import { session } from "@/kit/server/connection";
import type { FarkleState, RecordedMove } from "@/protocol";
import { waitingFor } from "../rules/game";
import type { Replay } from "../rules/replay";

const AMENDMENTS = ["undo", "correct", "mend"];

/**
 * What an entry adds to the log. At a tournament's table, the first one that was written after the
 * bell has the bell before it, as the server will have it.
 */
export function movesWithBell(
  { move, at }: { move: RecordedMove; at: number },
  { fixture }: FarkleState,
  { game }: Replay,
): RecordedMove[] {
  const isLate = at + session.now() - Date.now() >= (fixture?.bell_at ?? Infinity);
  const [seat] = waitingFor(game);
  const rings = seat && isLate && !game.bell && !AMENDMENTS.includes(move.type);
  return rings ? [{ type: "bell", seat }, move] : [move];
}
