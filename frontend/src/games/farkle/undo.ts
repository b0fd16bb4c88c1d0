import type { FarkleState, SeatState } from "@/protocol";

/** Whose move this person may take back now. A bot would only make its move again. */
export function seatToUndo(state: FarkleState, me: string): SeatState | undefined {
  const { undo, host, players } = state;
  const seat = players.find(({ id }) => id === undo?.seat);
  if (!undo || !seat) return undefined;
  if (["correct", "mend", "pass"].includes(undo.move)) return host === me ? seat : undefined;
  return !seat.bot && (host === me || seat.owner === me) ? seat : undefined;
}
