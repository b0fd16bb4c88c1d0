import type { FarkleState, SeatState } from "@/protocol";

/** Those still in, clockwise from the player to move; nobody unless a turn is being played. */
export function contenders({ phase, players, waiting_for }: FarkleState): SeatState[] {
  const stillIn = players.filter((seat) => !seat.out && !seat.left && !seat.next_game);
  const mover = stillIn.findIndex((seat) => seat.id === waiting_for[0]);
  if (phase !== "playing" || mover < 0) return [];
  return [...stillIn.slice(mover), ...stillIn.slice(0, mover)];
}
