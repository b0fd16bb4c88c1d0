import type { TableEvent, ToldMove } from "@/protocol";

interface Missed {
  /** When the player last moved; 0 if they have yet to. */
  since: number;
  events: { at?: number; event: TableEvent }[];
}

export function isThrowOrKeepOf(seats: readonly string[], event: TableEvent): boolean {
  const isPlay = event.type === "kept" || (event.type === "rolled" && !event.opening);
  return isPlay && seats.includes(event.player);
}

/** What has happened since these seats' owner last made a move themselves. */
export function missedBy(seats: readonly string[], moves: readonly ToldMove[]): Missed {
  const last = moves.findLastIndex(
    ({ events, house }) => !house && events.some((event) => isThrowOrKeepOf(seats, event)),
  );
  return {
    since: moves[last]?.at ?? 0,
    events: moves
      .slice(last + 1)
      .flatMap(({ events, at }) => events.map((event) => ({ at, event }))),
  };
}
