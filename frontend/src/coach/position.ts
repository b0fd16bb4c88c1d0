import type { FarkleState, Position, SeatState } from "../protocol";

/** Those still in, clockwise from the player to move; nobody unless a turn is being played. */
export function contenders({ phase, players, waiting_for }: FarkleState): SeatState[] {
  const stillIn = players.filter((seat) => !seat.out && !seat.left && !seat.next_game);
  const mover = stillIn.findIndex((seat) => seat.id === waiting_for[0]);
  if (phase !== "playing" || mover < 0) return [];
  return [...stillIn.slice(mover), ...stillIn.slice(0, mover)];
}

/** The table as a question for the solver. Its lists run in the order of `contenders`. */
export function positionOf(state: FarkleState): Position | undefined {
  const seats = contenders(state);
  if (seats.length < 2) return undefined;
  const { dice, points, offer } = state.turn;
  const closer = seats.findIndex((seat) => seat.id === state.last_round?.closer);
  return {
    preset: state.preset,
    rules: state.rules,
    scores: seats.map((seat) => seat.score),
    points: points || undefined,
    dice: dice.length ? dice : undefined,
    opened: seats.map((seat) => !seat.must_open),
    farkles: seats.map((seat) => seat.farkles ?? 0),
    closer: closer < 0 ? undefined : closer,
    offer,
  };
}
