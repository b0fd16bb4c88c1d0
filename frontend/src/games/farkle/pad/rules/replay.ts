// A game's log, played again. Everything that a pad shows follows from it.
import type { GameSoFar, RecordedMove, Rules, Undone } from "@/protocol";
import { newGame, playerAt, refuse, type Game, type Scoring } from "./game";
import { play } from "./play";

const MOST_UNDONE = 20;

export interface Log extends GameSoFar {
  rules: Rules;
  scoring?: Scoring;
}

/** A move that counts: it is no undo, and none has taken it back. */
export interface Made {
  move: RecordedMove;
  /** Its place in the log, from 1. */
  number: number;
  before: Game;
  game: Game;
}

export interface Replay {
  game: Game;
  made: Made[];
  /** How many of `made` can be taken back. */
  undoable: number;
  /** The game after each move of the log. */
  history: Game[];
  /** How often the table's `step` has moved on. */
  steps: number;
}

export function replay({ rules, players, scoring, moves }: Log): Replay {
  const seats = players.map(({ id }) => id);
  const game = newGame(rules, seats, scoring);
  return moves.reduce(withMove, { game, made: [], undoable: 0, history: [], steps: 0 });
}

/** Throws `Refused`. */
export function withMove(before: Replay, move: RecordedMove): Replay {
  const number = before.history.length + 1;
  const { game, made, undoable } = (move.type === "undo" ? undo : make)(before, move, number);
  const steps = before.steps + Number(game.step !== before.game.step);
  return { game, made, undoable, history: [...before.history, game], steps };
}

function make({ game: before, made, undoable }: Replay, move: RecordedMove, number: number) {
  const game = play(before, move);
  const isFinal = ["leave", "sit", "bell"].includes(move.type) || game.throws > before.throws;
  return {
    game,
    made: [...made, { move, number, before, game }],
    undoable: isFinal || game.winner ? 0 : Math.min(undoable + 1, MOST_UNDONE),
  };
}

function undo({ game, made, undoable }: Replay) {
  if (!undoable) refuse("cannot_undo");
  const { move, before } = made.at(-1)!;
  const { score } = playerAt(before, move.seat);
  const undone = { type: "undone", player: move.seat, move: move.type, score } as Undone;
  return {
    game: { ...before, step: game.step + 1, events: [undone] },
    made: made.slice(0, -1),
    undoable: undoable - 1,
  };
}

/** The moves that count, as if all had been typed. Typed turns are then numbered anew. */
export function asAllTyped({ made }: Replay): RecordedMove[] {
  const thrownBy = (turn: number) => made.find(({ game }) => game.typed === turn)!.game.throws;
  return made.map(({ move }) => {
    if (move.type === "roll") return { ...move, typed: true, house: undefined };
    return move.turn ? { ...move, turn: move.turn + thrownBy(move.turn) } : move;
  });
}
