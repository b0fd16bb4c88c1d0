// What a scorer writes in by hand: a whole turn, a corrected total, a mended turn.
import { afterCorrection } from "./ending";
import { after, ceiling, playerAt, POINT, refuse, setStanding, stillIn } from "./game";
import type { Game, Turn } from "./game";
import { options, whyNotBankTurn } from "./keeps";
import { afterLine, standings } from "./totals";
import { finishTurn } from "./turn";

const MOST_POINTS = 1_000_000;
/** The server keeps no more of a column, so it can mend no further back. */
const MOST_LINES = 200;

export function enterTurn(game: Game, turn: Turn, points: number): void {
  if (turn.dice.length || turn.misses) refuse("wrong_phase");
  requireTurnPoints(points);
  const player = playerAt(game, turn.player);
  if (points) requireWithinTarget(game, player.score + points);
  const refusal = points && whyNotBankTurn(game, player, points);
  if (refusal) refuse(refusal);
  game.typed++;
  finishTurn(game, turn, points, { whole: true });
}

export function correct(game: Game, seat: string, score: number): void {
  if (!game.turn) refuse("wrong_phase");
  const player = stillIn(game).find(({ id }) => id === seat) ?? refuse("no_such_seat");
  const was = player.score;
  const lowest = game.rules.floor ? 0 : -MOST_POINTS;
  // Overtime starts from half the target, which need not be a multiple of 50.
  if (score < lowest || score > MOST_POINTS || (score % POINT && (score - was) % POINT))
    refuse("bad_score");
  requireWithinTarget(game, score);
  const line = { kind: "correction", points: score } as const;
  setStanding(game, player, afterLine(player, line, game.rules));
  player.lines = [...player.lines, line];
  game.typed++;
  game.step++;
  game.events.push({ type: "corrected", player: seat, score, was });
  afterCorrection(game, seat);
  requireAKeep(game);
}

/** Only that seat's totals are reckoned again. Every later turn stands as it was played. */
export function mend(game: Game, seat: string, turn: number, points: number): void {
  const player = game.players.find(({ id }) => id === seat) ?? refuse("cannot_mend");
  const { lines, score: before } = player;
  const place = lines.findIndex((line) => line.turn === turn);
  if (place < 0 || place < lines.length - MOST_LINES) refuse("cannot_mend");
  requireTurnPoints(points);
  const refusal = points && whyNotBankTurn(game, standings(lines, game.rules)[place]!, points);
  if (refusal) refuse(refusal);

  player.lines = lines.with(place, { kind: "turn", points, turn });
  const now = standings(player.lines, game.rules).at(-1)!;
  requireWithinTarget(game, now.score);
  setStanding(game, player, now);
  game.step++;
  // The turn that was on offer is now a whole one, whose last dice are not known.
  const isLatest = lines.slice(place + 1).every(({ kind }) => kind !== "turn");
  if (game.turn && isLatest && after(game, seat)[0] === game.turn.player)
    game.turn = { ...game.turn, offer: undefined };
  const was = lines[place]!.points;
  game.events.push({ type: "mended", player: seat, turn, points, was, score: now.score });
  if (now.score !== before) afterCorrection(game, seat);
  requireAKeep(game);
}

function requireTurnPoints(points: number): void {
  if (points < 0 || points > MOST_POINTS || points % POINT) refuse("bad_score");
}

function requireWithinTarget(game: Game, total: number): void {
  if (total > ceiling(game.rules)) refuse("over_target");
}

function requireAKeep(game: Game): void {
  if (game.turn?.dice.length && !options(game).length) refuse("wrong_phase");
}
