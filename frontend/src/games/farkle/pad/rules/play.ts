import type { RecordedMove } from "@/protocol";
import { endTurn } from "./ending";
import { correct, enterTurn, mend } from "./entries";
import { refuse, waitingFor, type Game } from "./game";
import { leave, sit, throwOpeningDie } from "./seating";
import { bank, roll } from "./turn";

/** The game after any move but an undo. Throws `Refused`. */
export function play(before: Game, move: RecordedMove): Game {
  if (before.winner) refuse("wrong_phase");
  const game = { ...before, players: before.players.map((each) => ({ ...each })), events: [] };
  decide(game, move);
  return game;
}

function decide(game: Game, move: RecordedMove): void {
  const { type, seat, points = 0 } = move;
  if (type === "leave") return leave(game, seat);
  if (type === "sit") return sit(game, seat);
  if (type === "correct") return correct(game, seat, move.score ?? 0);
  if (type === "mend") return mend(game, seat, move.turn ?? 0, points);
  if (!waitingFor(game).includes(seat)) refuse("not_your_turn");
  if (type === "bell") {
    game.bell = true;
    return void game.events.push({ type: "bell_rang" });
  }
  const { turn } = game;
  if (!turn) return type === "roll" ? throwOpeningDie(game, move) : refuse("wrong_phase");
  if (type === "roll") return roll(game, turn, move);
  if (type === "bank") return bank(game, turn, move.keep ?? []);
  if (type === "score") return enterTurn(game, turn, points);
  game.events.push({ type: "passed", player: seat });
  endTurn(game, seat, undefined, true);
}
