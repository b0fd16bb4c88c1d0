// A pad's entry is a move while it is on the device, and a command on its way to the table.
import { Refused, type Command } from "@/kit/net/link";
import type { FarkleState, RecordedMove } from "@/protocol";
import { withMove, type Replay } from "../rules/replay";
import { movesWithBell } from "./bell";

/** Undefined for what only the server can do. */
export function moveOf(command: Command, state: FarkleState): RecordedMove | undefined {
  if (command.type === "undo") return { type: "undo", seat: state.undo?.seat ?? "" };
  const seat = "seat" in command && command.seat;
  if (!seat) return undefined;
  switch (command.type) {
    case "roll": {
      const { keep, piggyback, faces: dice } = command;
      return dice && { type: "roll", seat, keep, piggyback, dice, typed: true };
    }
    case "bank":
      return state.turn.typed ? { type: "bank", seat, keep: command.keep } : undefined;
    case "score":
      return { type: "score", seat, points: command.points };
    case "skip":
      return { type: "pass", seat };
    case "correct":
      return { type: "correct", seat, score: command.score };
    case "mend":
      return { type: "mend", seat, turn: command.turn, points: command.points };
    case "remove":
      return { type: "leave", seat };
    default:
      return undefined;
  }
}

/** Refuses as the server would. */
export function requireLegal(
  command: Command,
  move: RecordedMove,
  state: FarkleState,
  now: Replay,
): void {
  if ("step" in command && command.step !== state.step) throw new Refused("stale", "");
  const isTurn = ["roll", "bank", "score", "pass"].includes(move.type);
  if (state.paused && isTurn) throw new Refused("paused", "");
  const ends = movesWithBell({ move, at: Date.now() }, state, now).reduce(withMove, now).game
    .winner;
  if (ends && "ask_first" in command && command.ask_first) throw new Refused("would_end", "");
}

interface Sending {
  step: number;
  ask_first: boolean;
  ago?: number;
}

export function commandOf(move: RecordedMove, sending: Sending): Command {
  const { seat, keep, piggyback, dice: faces, points = 0, score = 0, turn = 0 } = move;
  const { step, ...stepless } = sending;
  switch (move.type) {
    case "roll":
      return { type: "roll", seat, keep, piggyback, faces, ...sending };
    case "bank":
      return { type: "bank", seat, keep, ...sending };
    case "score":
      return { type: "score", seat, points, ...sending };
    case "pass":
      return { type: "skip", seat, ...sending };
    case "correct":
      return { type: "correct", seat, score, ...sending };
    case "mend":
      return { type: "mend", seat, turn, points, ...sending };
    case "undo":
      return { type: "undo", step };
    case "leave":
      return { type: "remove", seat, ...stepless };
    default:
      throw new Error("Only a table seats a newcomer, enters the bell or uses a charm.");
  }
}
