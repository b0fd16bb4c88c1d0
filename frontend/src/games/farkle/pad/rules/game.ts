// The rules that a pad needs with no server. They mirror shared/farkle/rules, file for file where
// they can, and sameAsPython.test.ts holds the two equal.
import { Refused } from "@/kit/net/link";
import type { Offer, Rulebook, Rules, TableEvent } from "@/protocol";

export const POINT = 50;

/** One line of a player's column. Only a typed turn has a number. */
export interface Line {
  kind: "turn" | "correction" | "overtime";
  points: number;
  turn?: number;
}

export interface Standing {
  score: number;
  opened: boolean;
  farkles: number;
}

export interface Player extends Standing {
  id: string;
  out: boolean;
  openingDice: number[];
  turns: number;
  scoredAt: number;
  lines: Line[];
}

export interface Turn {
  player: string;
  dice: number[];
  aside: number[][];
  points: number;
  misses: number;
  typed: boolean;
  offer?: Offer;
}

/** What dice are worth. Without it, only whole turns can be judged. */
export type Scoring = Pick<Rulebook, "keeps" | "to_confirm">;

/** `play` hands the rules a copy, which they change in place. */
export interface Game {
  rules: Rules;
  scoring?: Scoring;
  players: Player[];
  turn?: Turn;
  reached: string[];
  lastTurns: string[];
  overtimes: number;
  /** It has rung, so this round of turns is the last. */
  bell?: boolean;
  /** Whose latest turn was passed over. */
  passed?: string[];
  winner?: string;
  /** Who shares the win, which only the bell brings about. */
  level?: string[];
  throws: number;
  typed: number;
  step: number;
  /** What the latest move brought about. */
  events: TableEvent[];
}

export function refuse(code: string): never {
  throw new Refused(code, "");
}

export function newPlayer(id: string): Player {
  const standing = { score: 0, opened: false, farkles: 0 };
  return { id, ...standing, out: false, openingDice: [], turns: 0, scoredAt: 0, lines: [] };
}

export function newTurn(player: string, offer?: Offer): Turn {
  return { player, dice: [], aside: [], points: 0, misses: 0, typed: false, offer };
}

export function newGame(rules: Rules, seats: string[], scoring?: Scoring): Game {
  const turn = rules.opening_die && seats.length > 1 ? undefined : newTurn(seats[0]!);
  const counts = { overtimes: 0, throws: 0, typed: 0, step: 0 };
  const players = seats.map(newPlayer);
  return { rules, scoring, players, turn, reached: [], lastTurns: [], ...counts, events: [] };
}

export function playerAt(game: Game, seat: string): Player {
  return game.players.find(({ id }) => id === seat) ?? refuse("no_such_seat");
}

export function stillIn(game: Game): Player[] {
  return game.players.filter((player) => !player.out);
}

/** The others who are still in, clockwise from this seat. */
export function after({ players }: Game, seat: string): string[] {
  const place = players.findIndex(({ id }) => id === seat);
  const others = [...players.slice(place + 1), ...players.slice(0, place)];
  return others.filter((player) => !player.out).map(({ id }) => id);
}

/** The total that nobody may pass. */
export function ceiling({ exact, turns, target }: Rules): number {
  return exact && !turns ? target : Infinity;
}

export function mustBank(game: Game): boolean {
  return game.rules.one_last_throw && game.reached.length > 0;
}

/** Notes when a new score was reached, which settles a tie in a game of so many turns. */
export function setStanding(game: Game, player: Player, { score, opened, farkles }: Standing) {
  if (score !== player.score)
    player.scoredAt = Math.max(...game.players.map((each) => each.scoredAt)) + 1;
  Object.assign(player, { score, opened, farkles });
}

export function waitingFor(game: Game): string[] {
  if (game.turn) return [game.turn.player];
  if (game.winner) return [];
  // The opening die: of those not yet told apart, all with the fewest throws.
  const players = stillIn(game);
  const tied = players.filter((one) =>
    players.some(
      (other) => other !== one && other.openingDice.join("").startsWith(one.openingDice.join("")),
    ),
  );
  const fewest = Math.min(...tied.map(({ openingDice }) => openingDice.length));
  return tied.filter(({ openingDice }) => openingDice.length === fewest).map(({ id }) => id);
}
