import { kindOf } from "@/games";
import { hasChairLeft, isPlayingForCoins, seatsOf } from "@/kit/net/state";
import type { State } from "@/protocol";

/** Whether the host could draw up a chair for a watcher. */
export function canSeatMore(state: State): boolean {
  if (state.fixture) return false; // the draw has given out its seats
  if (isPlayingForCoins(state)) return false;
  if (kindOf(state).hasFixedSeats && state.seats) return seatsOf(state).length < state.seats;
  return hasChairLeft(state);
}
