import { useState } from "react";
import { local, tab } from "@/kit/browser/storage";
import type { FarkleState, SeatState } from "@/protocol";
import { mySeats, seatToMove, seatToPlay } from "@/kit/net/state";

/** How a turn gets into the book. For someone else's seat, "server" leaves it to them. */
export type Way = "total" | "faces" | "server";

/** The seat to move, if this person may write its turn in: their own, or as host any person's. */
function seatToEnter(state: FarkleState, me: string): SeatState | undefined {
  const seat = seatToPlay(state, me) ?? (state.host === me ? seatToMove(state) : undefined);
  return seat?.bot ? undefined : seat;
}

/** Whoever keeps the book, or was typing before, gets the pad. A guest from afar gets the cup. */
function typesUnasked(state: FarkleState, seat: SeatState, me: string): boolean {
  if (state.fixture) return true; // a tournament's table is all in one room
  if (seat.owner !== me) return false;
  return Boolean(seat.real_dice) || state.host === me || mySeats(state, me).length > 1;
}

/** A turn that has begun goes on as it began, and the opening die has no total. */
function wayFor(state: FarkleState, seat: SeatState, me: string, liked: Way): Way {
  const { turn, phase } = state;
  if (hasBegun(state)) {
    const writes = seat.owner === me || liked !== "server";
    return turn.typed && writes ? "faces" : "server";
  }
  return phase === "ordering" && liked === "total" ? "faces" : liked;
}

export function hasBegun({ turn }: FarkleState): boolean {
  return turn.dice.length > 0 || Boolean(turn.tries_left);
}

/** Which seats are typed is remembered for this table, and totals or faces for this browser. */
export function useWay(room: string, state: FarkleState, me: string) {
  const key = `typed-seats.${room}`;
  const [typed, setTyped] = useState(() => tab.read<Record<string, boolean>>(key, {}));
  const [byFaces, setByFaces] = useState(() => local.read("score-by-faces", false));
  const seat = seatToEnter(state, me);
  const types = seat && (typed[seat.id] ?? typesUnasked(state, seat, me));
  const liked = types ? (byFaces ? "faces" : "total") : "server";

  function choose(way: Way | "typed") {
    if (!seat) return;
    const chosen = { ...typed, [seat.id]: way !== "server" };
    setTyped(chosen);
    tab.write(key, chosen);
    if (way !== "total" && way !== "faces") return;
    setByFaces(way === "faces");
    local.write("score-by-faces", way === "faces");
  }
  return { seat, way: seat ? wayFor(state, seat, me, liked) : "server", choose };
}

export type Entering = ReturnType<typeof useWay>;
