// The opening die, and people who come and go.
import { MOST_SEATS } from "@/kit/net/state";
import type { RecordedMove } from "@/protocol";
import { endTurn, fallShort, win } from "./ending";
import { newPlayer, newTurn, playerAt, refuse, stillIn, waitingFor } from "./game";
import type { Game, Player } from "./game";
import { countThrow } from "./turn";

export function throwOpeningDie(game: Game, move: RecordedMove): void {
  const { seat, dice = [], typed } = move;
  const waited = waitingFor(game);
  countThrow(game, move, 1);
  const player = playerAt(game, seat);
  player.openingDice = [...player.openingDice, ...dice];
  game.events.push({ type: "rolled", player: seat, dice, opening: true, typed });
  goOnOrdering(game, waited, seat);
}

export function leave(game: Game, seat: string): void {
  const waited = waitingFor(game);
  const leaver = stillIn(game).find(({ id }) => id === seat);
  if (!leaver || stillIn(game).length === 1) refuse("wrong_phase");
  leaver.out = true;
  const [first, second] = stillIn(game);
  if (!second) return win(game, first!.id);
  if (!game.turn) return goOnOrdering(game, waited, seat);
  game.lastTurns = game.lastTurns.filter((each) => each !== seat);
  fallShort(game, seat);
  if (waited.includes(seat)) endTurn(game, seat);
}

export function sit(game: Game, seat: string): void {
  const waited = waitingFor(game);
  const hasSat = game.players.some(({ id }) => id === seat);
  if (game.reached.length || game.overtimes || hasSat) refuse("wrong_phase");
  if (stillIn(game).length >= MOST_SEATS) refuse("room_full");
  // Where turns are counted, the rounds that a newcomer has missed are gone.
  const turns = Math.min(...stillIn(game).map((player) => player.turns));
  game.players.push({ ...newPlayer(seat), turns });
  if (waited.some((each) => !waitingFor(game).includes(each))) game.step++;
}

/** Where ordering stands once `done` has thrown or left. */
function goOnOrdering(game: Game, waited: string[], done: string): void {
  const waiting = waitingFor(game);
  if (waiting.length && waiting.every((each) => each !== done && waited.includes(each))) return;
  game.step++;
  if (waiting.length) return void game.events.push({ type: "tied", players: waiting });

  const rank = ({ out, openingDice }: Player) => [Number(!out), ...openingDice].join("");
  const ranked = game.players.toSorted((one, other) => rank(other).localeCompare(rank(one)));
  const first = game.players.indexOf(ranked[0]!);
  const asSeated = [...game.players.slice(first), ...game.players.slice(0, first)];
  game.players = game.rules.seating === "as_seated" ? asSeated : ranked;
  game.turn = newTurn(ranked[0]!.id);
  game.events.push({ type: "ordered", players: stillIn(game).map(({ id }) => id) });
}
