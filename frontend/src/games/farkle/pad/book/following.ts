// How a kept log keeps up with the table.
import { Refused } from "@/kit/net/link";
import type { FarkleState, RecordedMove, TableEvent } from "@/protocol";
import { waitingFor, type Game } from "../rules/game";
import { replay, type Log } from "../rules/replay";
import { stateOf } from "../rules/view";

interface Change {
  events: TableEvent[];
  state: FarkleState;
}

/** The moves that an update tells of, to someone who had `before`. */
export function movesIn({ events, state }: Change, before: Game): RecordedMove[] {
  const seatOf = (id: string) => state.players.find((seat) => seat.id === id);
  const gone = before.players.filter(({ id, out }) => !out && seatOf(id)?.left);
  const come = state.players.filter(
    ({ id, next_game }) => !next_game && !before.players.some((player) => player.id === id),
  );
  const rang = events.some(({ type }) => type === "bell_rang");
  return [
    ...(rang ? [{ type: "bell" as const, seat: waitingFor(before)[0]! }] : []),
    ...gone.map(({ id }): RecordedMove => ({ type: "leave", seat: id })),
    ...come.map(({ id, name, crest, bot }): RecordedMove => {
      return { type: "sit", seat: id, player: { id, name, crest, bot } };
    }),
    ...events.flatMap((event) => moveBehind(event, events) ?? []).slice(0, 1),
  ];
}

function moveBehind(event: TableEvent, events: TableEvent[]): RecordedMove | undefined {
  const keep = events.find((each) => each.type === "kept")?.dice;
  switch (event.type) {
    case "rolled": {
      const piggyback = events.some(({ type }) => type === "piggybacked") || undefined;
      const { player, dice, typed } = event;
      return { type: "roll", seat: player, keep, piggyback, dice, typed };
    }
    case "banked":
      return keep
        ? { type: "bank", seat: event.player, keep }
        : { type: "score", seat: event.player, points: event.points };
    case "farkled":
      return { type: "score", seat: event.player, points: 0 };
    case "passed":
      return { type: "pass", seat: event.player };
    case "corrected":
      return { type: "correct", seat: event.player, score: event.score };
    case "mended":
      return { type: "mend", seat: event.player, turn: event.turn, points: event.points };
    case "undone":
      return { type: "undo", seat: event.player };
    default:
      return undefined;
  }
}

function fingerprint({ players, waiting_for, typed, turn, undo }: FarkleState): string {
  const seats = players.map(({ id, score, out }) => [id, score, out]);
  return JSON.stringify([seats, waiting_for, typed, turn.dice, turn.points, undo?.moves]);
}

/** How many steps the log takes to reach this state, if it leads there at all. */
export function stepsTo(state: FarkleState, log: Log): number | undefined {
  try {
    const replayed = replay(log);
    return fingerprint(stateOf(state, replayed)) === fingerprint(state)
      ? replayed.steps
      : undefined;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

export function withMoves(log: Log, moves: RecordedMove[]): Log {
  return { ...log, moves: [...log.moves, ...moves] };
}
