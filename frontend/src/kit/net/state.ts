// What every part of the page asks of a table's state, whichever game it is.
import type { SeatState, State, WatcherState } from "@/protocol";

export const MOST_SEATS = 12;
export const FACES = [1, 2, 3, 4, 5, 6];

export function inPlay({ phase }: State): boolean {
  return phase === "ordering" || phase === "playing";
}

export function seatsOf(state: State): SeatState[] {
  return state.players.filter((seat) => !seat.left);
}

/** A person plays every seat that they own: their own, and those of others on their device. */
export function mySeats(state: State, me: string): SeatState[] {
  return seatsOf(state).filter((seat) => seat.owner === me);
}

export function isSeated(state: State, person: string): boolean {
  return mySeats(state, person).length > 0;
}

/** None for someone who only runs other people's seats. */
export function ownSeat(state: State, person: string): SeatState | undefined {
  return mySeats(state, person).find((seat) => !seat.for_another);
}

/** The seat by which the table knows this person. It is at the bottom of their screen. */
export function seatOf(state: State, person: string): SeatState | undefined {
  return ownSeat(state, person) ?? mySeats(state, person)[0];
}

/** The first seat of this browser's that the table waits for, unless the house is playing it. */
export function seatToPlay(state: State, me: string): SeatState | undefined {
  return mySeats(state, me).find((seat) => !seat.house && state.waiting_for.includes(seat.id));
}

export function seatToMove(state: State): SeatState | undefined {
  return state.players.find(({ id }) => id === state.waiting_for[0]);
}

/** The seats of the people who are away, one for each person. */
export function absentSeats(state: State): SeatState[] {
  return seatsOf(state).filter((seat) => !seat.connected && seat === seatOf(state, seat.owner));
}

/** Someone who claims Bo's seat is listed as "Bo 2", since "Bo" is taken. This gives "Bo". */
export function nameOfWatcher(state: State, { name, claims }: WatcherState): string {
  return state.players.find(({ id }) => id === claims)?.name ?? name;
}

/** The seats that the host runs for others and that this watcher, listed as "Bo 2", may be. */
export function namesakeSeats(state: State, watcher: WatcherState): SeatState[] {
  const plain = (name: string) => name.toLowerCase().replace(/ \d+$/, "");
  return seatsOf(state).filter(
    (seat) =>
      seat.owner === state.host && seat.for_another && plain(seat.name) === plain(watcher.name),
  );
}

export function hasChairLeft(state: State): boolean {
  return seatsOf(state).length < MOST_SEATS;
}

/** Whether a newcomer could sit down now, without the host's help. */
export function hasFreeSeat(state: State): boolean {
  return !inPlay(state) && seatsOf(state).length < (state.seats ?? Infinity);
}

/** At a club's table, someone whose game counts for no member. */
export function isGuest(state: State, seat: SeatState): boolean {
  return Boolean(state.club_tag) && !seat.member && !seat.bot;
}

/** Until such a game ends, the host can neither change the seats nor hold it up. */
export function isPlayingForCoins(state: State): boolean {
  return Boolean(state.wager) && inPlay(state);
}

/** A table for a stake, the daily game or a tournament, which takes no changes. */
export function isForOneGame({ stake, daily, fixture }: State): boolean {
  return Boolean(stake ?? daily ?? fixture);
}

/** A game with others over days. Other tables are `patient` too, to keep the house from playing. */
export function isSlow(state: State): boolean {
  const inCompany = state.phase === "lobby" || state.players.length > 1;
  return Boolean(state.patient) && inCompany && !state.real_dice && !isForOneGame(state);
}
