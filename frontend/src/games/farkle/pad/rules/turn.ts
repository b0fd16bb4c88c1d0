// One turn, throw by throw.
import type { Offer, RecordedMove, Rules } from "@/protocol";
import { endTurn, win } from "./ending";
import { mustBank, newTurn, playerAt, refuse, setStanding, type Game, type Turn } from "./game";
import { digits, options, scoringKeeps } from "./keeps";
import { afterLine } from "./totals";

export function roll(game: Game, turn: Turn, move: RecordedMove): void {
  const { keep = [], dice = [], typed } = move;
  const { player } = turn;
  let { aside, points } = turn;
  let count = turn.misses ? 1 : game.rules.dice;
  if (move.piggyback) {
    if (!turn.offer || keep.length) refuse("wrong_phase");
    ({ points, dice: count } = turn.offer);
    game.events.push({ type: "piggybacked", player, points });
  } else if (turn.dice.length || keep.length) {
    if (turn.dice.length && mustBank(game)) refuse("must_bank");
    const kept = setAside(game, turn, keep);
    const left = turn.dice.length - keep.length;
    points += kept.points;
    aside = left ? [...aside, kept.keep] : [];
    count = left || count;
    if (!left) game.events.push({ type: "hot_dice", player });
  }
  countThrow(game, move, count);
  game.turn = { ...newTurn(player), dice, aside, points, typed: Boolean(typed) };
  game.step++;
  game.events.push({ type: "rolled", player, dice, typed });
  afterThrow(game, game.turn, turn.misses);
}

export function countThrow(game: Game, { dice, typed }: RecordedMove, count: number): void {
  if (dice?.length !== count) refuse("bad_dice");
  if (typed) game.typed++;
  else game.throws++;
}

export function bank(game: Game, turn: Turn, keep: number[]): void {
  const kept = setAside(game, turn, keep);
  if (kept.no_bank) refuse(kept.no_bank);
  const points = turn.points + kept.points;
  const offer = { points, dice: turn.dice.length - keep.length || game.rules.dice };
  finishTurn(game, turn, points, { offer: game.rules.piggyback ? offer : undefined });
}

/** 0 points is a farkle. */
export function finishTurn(
  game: Game,
  turn: Turn,
  points: number,
  { offer, whole }: { offer?: Offer; whole?: true } = {},
): void {
  const player = playerAt(game, turn.player);
  const before = player.score;
  const line = {
    kind: "turn",
    points,
    turn: turn.typed || whole ? game.typed : undefined,
  } as const;
  setStanding(game, player, afterLine(player, line, game.rules));
  player.lines = [...player.lines, line];
  const { id, score } = player;
  const penalty = before - score || undefined;
  game.events.push(
    points
      ? { type: "banked", player: id, points, score, whole }
      : { type: "farkled", player: id, lost: turn.points, penalty, whole },
  );
  endTurn(game, id, offer);
}

function setAside(game: Game, { player }: Turn, keep: number[]) {
  const kept = options(game).find((option) => digits(option.keep) === digits(keep));
  if (!kept) refuse("illegal_keep");
  game.events.push({ type: "kept", player, dice: kept.keep, points: kept.points });
  return kept;
}

function afterThrow(game: Game, turn: Turn, misses: number): void {
  if (winsAtOnce(turn.dice, game.rules)) return win(game, turn.player, true);
  if (options(game).length) return;
  const tries_left = mustBank(game) ? 0 : game.rules.last_die_tries - misses - 1;
  if (!tries_left || turn.dice.length > 1 || scoringKeeps(game, turn).length)
    return finishTurn(game, turn, 0);
  game.turn = { ...turn, dice: [], misses: misses + 1 };
  game.events.push({ type: "missed", player: turn.player, tries_left });
}

function winsAtOnce(dice: number[], { instant_win }: Rules): boolean {
  const faces = { none: [], six_ones: [1], six_of_a_kind: dice, five_of_a_kind: dice }[instant_win];
  const needed = instant_win === "five_of_a_kind" ? 5 : 6;
  return faces.some((face) => dice.filter((each) => each === face).length >= needed);
}
