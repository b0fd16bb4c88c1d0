import { t } from "@/kit/i18n";
import type { FarkleState, Overtime, Rules, SeatState } from "@/protocol";
import { seatToMove } from "@/kit/net/state";
import { nameOf, namesOf } from "@/kit/tabletop/tale/narration";
import { houseRulesOf, playsAlone } from "./goal";

/** How far the seat to move is from surviving the last round, were it to bank `points`. */
function shortfall(state: FarkleState, points: number) {
  const seat = seatToMove(state);
  if (!seat || !state.last_round) return undefined;
  const total = seat.score + points;
  return { ...state.last_round, seat, total, short: state.last_round.to_survive - total };
}

/** What the seat to move needs in the last round, on top of the `points` of this turn. */
export function needed(state: FarkleState, points: number): string {
  const need = shortfall(state, points);
  if (!need) return "";
  const name = nameOf(state, need.seat.id);
  if (need.only_level) return t.variants.exact.level(name);
  return need.short > 0
    ? t.game.notices.needs(name, need.short, need.to_survive)
    : t.game.notices.enough(name, need.total);
}

/** Whether a bank of `points` loses the game, or leaves it to a later player to force overtime. */
export function badBank(state: FarkleState, points: number, rules?: Rules) {
  const need = shortfall(state, points);
  if (need?.only_level) return "loses";
  if (!need || need.short <= 0) return undefined;
  const followed = need.remaining.some((id) => id !== need.seat.id);
  const hope = rules?.ending === "overtime" && followed && need.total >= state.target;
  return hope ? "needsOvertime" : "loses";
}

export function whyOvertime({ players, score }: Overtime, state: FarkleState): string {
  const words = t.game.moments;
  const playOn = words.overtimeFrom(namesOf(state, players), state.target, score);
  const others = state.players.some(
    (seat) => !seat.walked_out && !seat.next_game && !players.includes(seat.id),
  );
  return others ? `${playOn} ${words.othersOut}` : playOn;
}

/** Why those who drew level with the winner have lost; empty if nobody did. */
export function lostTie(state: FarkleState): string {
  const winner = state.players.find(({ id }) => state.winners.includes(id));
  if (!winner || (winner.score < state.target && !houseRulesOf(state).turns)) return "";
  const level = state.players.some(
    (seat) => !state.winners.includes(seat.id) && !seat.out && seat.score === winner.score,
  );
  return level ? t.game.end.tie(nameOf(state, winner.id), winner.score) : "";
}

/** Who has won or, where one played alone, what they scored. */
export function victory(state: FarkleState): string {
  const names = namesOf(state, state.winners);
  if (state.winners.length > 1) return t.game.shareTheWin(names);
  const winner = state.players.find(({ id }) => state.winners.includes(id));
  return winner && playsAlone(state) && houseRulesOf(state).turns
    ? t.variants.turns.scored(names, winner.score)
    : t.game.wins(names);
}

/** Whether one throw won. Short of the target, with rivals still in, only that or a bell can. */
export function wonAtOnce(state: FarkleState, winner: SeatState): boolean {
  if (state.fixture?.bell_at) return false;
  const { instant_win = "none", turns } = houseRulesOf(state);
  const rivals = state.players.some((seat) => seat !== winner && !seat.out);
  return instant_win !== "none" && !turns && rivals && winner.score < state.target;
}

export function bestTurn(state: FarkleState): string {
  const best = state.best_turn;
  return best ? t.game.end.bestTurn(nameOf(state, best.seat), best.points) : "";
}

/**
 * Each seat's place in a finished game. Equal scores share one. Overtime lowers the scores of those
 * who play it, so whoever is out comes after them, and whoever walked out comes last.
 */
export function placesIn(state: FarkleState): Map<string, number> {
  const played = state.phase === "finished" ? state.players.filter((seat) => !seat.next_game) : [];
  const tier = (seat: SeatState) =>
    state.winners.includes(seat.id) ? 0 : seat.walked_out ? 3 : seat.out ? 2 : 1;
  const beats = (one: SeatState, other: SeatState) =>
    (tier(other) - tier(one) || one.score - other.score) > 0;
  return new Map(
    played.map((seat) => [seat.id, 1 + played.filter((other) => beats(other, seat)).length]),
  );
}
