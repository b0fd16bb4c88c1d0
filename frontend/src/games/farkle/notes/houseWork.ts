import type { ToldMove } from "@/protocol";

interface HouseWork {
  moves: number;
  banked: number;
}

/** What the house has played for these seats since their owner last made a move. */
export function houseWork(log: readonly ToldMove[], seats: readonly string[]): HouseWork {
  const work = { moves: 0, banked: 0 };
  for (const { events, house } of [...log].reverse()) {
    const play = events.find((event) => event.type === "rolled" || event.type === "kept");
    if (!play || !seats.includes(play.player)) continue;
    if (!house) break;
    work.moves += 1;
    work.banked += events.find((event) => event.type === "banked")?.points ?? 0;
  }
  return work;
}
