// What follows a turn: the next one, the last round, overtime or the win.
import type { Offer } from "@/protocol";
import { after, ceiling, newTurn, playerAt, stillIn, waitingFor, type Game } from "./game";

/** Once the bell has rung, the game ends after the last seat's turn, with no overtime. */
export function endTurn(game: Game, seat: string, offer?: Offer, passed = false): void {
  const others = game.passed?.filter((each) => each !== seat) ?? [];
  game.passed = passed ? [...others, seat] : others;
  if (!game.bell) return passTheDice(game, seat, offer);
  const next = { ...game, players: game.players.map((each) => ({ ...each })), events: [] };
  passTheDice(next, seat, offer);
  const placeOf = (id: string) => game.players.findIndex((player) => player.id === id);
  const goesOn = !next.turn || placeOf(next.turn.player) > placeOf(seat);
  if (goesOn && next.overtimes === game.overtimes) return passTheDice(game, seat, offer);
  atTheBell(game);
}

/** The best score wins, and equals share it. A seat that was skipped at 0 doesn't count. */
function atTheBell(game: Game): void {
  const playing = stillIn(game).filter(({ id, score }) => score || !game.passed?.includes(id));
  const rivals = playing.length ? playing : stillIn(game);
  const best = Math.max(...rivals.map(({ score }) => score));
  const [first, ...level] = rivals.filter(({ score }) => score === best).map(({ id }) => id);
  game.level = level;
  win(game, first!);
}

function passTheDice(game: Game, seat: string, offer?: Offer): void {
  if (game.rules.turns) return endCountedTurn(game, seat, offer);
  const told = game.events.length;
  if (game.reached.length || atTarget(game, seat)) weighTotal(game, seat);
  if (game.winner) return;
  const closing = game.reached.length > 0;
  if (closing) game.lastTurns = game.lastTurns.filter((each) => each !== seat);
  if (closing && !game.lastTurns.length) {
    // A last round that is over as it begins is not announced.
    game.events.length = told;
    return afterLastRound(game, seat);
  }
  const next = after(game, seat).find((each) => !closing || game.lastTurns.includes(each));
  handDiceTo(game, next ?? seat, seat, offer);
}

/** A changed total brings on the ending, or calls it off, as a banked one would. */
export function afterCorrection(game: Game, seat: string): void {
  const owedATurn = game.lastTurns.includes(seat) && !game.reached.includes(seat);
  if (game.rules.turns || owedATurn) return;
  const toMove = waitingFor(game).includes(seat);
  if (toMove && !game.reached.length && atTarget(game, seat)) endTurn(game, seat);
  else weighTotal(game, seat);
}

/** This seat is out, or below the target. If it was the closer, the next to reach that is. */
export function fallShort(game: Game, seat: string): void {
  const wasCloser = game.reached[0] === seat;
  game.reached = game.reached.filter((each) => each !== seat);
  if (game.rules.ending === "unbeaten") game.reached = bestFirst(game, game.reached);
  const [closer] = game.reached;
  if (!closer) game.lastTurns = [];
  if (!wasCloser) return;
  game.events.push(
    closer
      ? { type: "last_round", player: closer, score: playerAt(game, closer).score }
      : { type: "last_round_off" },
  );
}

export function win(game: Game, seat: string, instant?: true): void {
  Object.assign(game, { winner: seat, turn: undefined, reached: [], lastTurns: [] });
  game.step++;
  game.events.push({ type: "won", player: seat, instant });
}

function atTarget(game: Game, seat: string): boolean {
  const { score, out } = playerAt(game, seat);
  return score >= game.rules.target && !out;
}

/** Of equals, whoever got there first. */
function bestFirst(game: Game, seats: string[]): string[] {
  return seats.toSorted((one, other) => playerAt(game, other).score - playerAt(game, one).score);
}

function weighTotal(game: Game, seat: string): void {
  if (!atTarget(game, seat)) return fallShort(game, seat);
  if (game.rules.ending === "first") return win(game, seat);
  const [closer] = game.reached;
  const { score } = playerAt(game, seat);
  if (!closer || (game.rules.ending === "unbeaten" && score > playerAt(game, closer).score)) {
    game.reached = [seat, ...game.reached.filter((each) => each !== seat)];
    game.lastTurns = after(game, seat);
    game.events.push({ type: "last_round", player: seat, score });
  } else if (!game.reached.includes(seat)) game.reached = [...game.reached, seat];
}

function endCountedTurn(game: Game, seat: string, offer?: Offer): void {
  playerAt(game, seat).turns++;
  const next = [...after(game, seat), seat]
    .map((each) => playerAt(game, each))
    .find(({ turns, out }) => turns < game.rules.turns && !out);
  if (next) return handDiceTo(game, next.id, seat, offer);
  const ranked = stillIn(game).sort((a, b) => b.score - a.score || a.scoredAt - b.scoredAt);
  win(game, ranked[0]!.id);
}

function handDiceTo(game: Game, seat: string, last: string, offer?: Offer): void {
  const { rules } = game;
  const { opened, score } = playerAt(game, seat);
  const hasRoom = offer && score + offer.points < ceiling(rules);
  const mayTake = hasRoom && seat !== last && (opened || !rules.piggyback_opened);
  game.turn = newTurn(seat, mayTake ? offer : undefined);
  game.step++;
}

function afterLastRound(game: Game, last: string): void {
  const { reached, rules } = game;
  const leader = bestFirst(game, reached)[0]!;
  const playsOn =
    (rules.ending === "overtime" && leader !== reached[0]) ||
    (rules.ending === "overtime_on_two" && reached.length > 1);
  if (!playsOn) return win(game, leader);

  const half = Math.floor(rules.target / 2);
  for (const player of game.players) {
    if (!reached.includes(player.id)) player.out = true;
    else {
      player.score = half;
      player.lines = [...player.lines, { kind: "overtime", points: half }];
    }
  }
  game.reached = [];
  game.overtimes++;
  game.turn = newTurn(after(game, last)[0]!);
  game.step++;
  game.events.push({ type: "overtime", players: reached, score: half });
}
