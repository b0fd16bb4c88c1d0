import { t } from "@/kit/i18n";
import type { SeatState, State } from "@/protocol";
import { bearing, bearings, type Bearing } from "@/kit/scene/roundTable/seating";
import { seatsOf } from "@/kit/net/state";

/** A word for a seat that is not simply playing. */
export function tagOf(seat: SeatState): string | undefined {
  const tags = t.game.tags;
  if (seat.left) return tags.left;
  if (seat.next_game) return tags.next;
  if (seat.out) return tags.out;
  if (seat.house) return tags.house;
  return seat.connected ? undefined : tags.away;
}

export function isDim(seat: SeatState): boolean {
  return seat.out || !seat.connected || Boolean(seat.next_game);
}

/** Those who still have a chair, and the way to each of them. */
export function seatingOf(state: State, viewer?: string) {
  const seated = seatsOf(state);
  const placeOf = (id?: string) => seated.findIndex((seat) => seat.id === id);
  const places = bearings(seated.length, placeOf(viewer));
  return { seated, bearingOf: (id?: string): Bearing => places[placeOf(id)] ?? bearing(0) };
}
