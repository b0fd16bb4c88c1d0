// A game as the table sees it, as shared/farkle/games/farkle/view.py shows it.
import type { BestTurn, FarkleState, LastRoundState, TurnState, UndoState } from "@/protocol";
import { playerAt, POINT, waitingFor, type Game, type Player } from "./game";
import { options } from "./keeps";
import type { Replay } from "./replay";
import { hasLeft } from "./sheet";

/** `table` gives all that is not the game's: names, owners and settings. */
export function stateOf(table: FarkleState, replayed: Replay): FarkleState {
  const { game, made, undoable } = replayed;
  const { rules, turn, winner } = game;
  const openingDice = game.players.flatMap((player) => player.openingDice).length;
  const seated = game.players.flatMap((player) => {
    const seat = table.players.find(({ id }) => id === player.id);
    if (!seat) return [];
    return {
      ...seat,
      score: player.score,
      out: player.out,
      left: hasLeft(replayed, player.id) || undefined,
      walked_out: hasLeft(replayed, player.id) || undefined,
      farkles: player.farkles || undefined,
      must_open: (!player.opened && rules.opening) || undefined,
      opening_dice:
        game.throws + game.typed === openingDice && player.openingDice.length
          ? player.openingDice
          : undefined,
    };
  });
  const last = made.at(-1)?.move;
  return {
    ...table,
    phase: winner ? "finished" : turn ? "playing" : "ordering",
    players: [...seated, ...table.players.filter((seat) => seat.next_game)],
    waiting_for: waitingFor(game),
    turn: turnState(game),
    winners: winner ? [winner, ...(game.level ?? [])] : [],
    last_round: lastRound(game),
    overtimes: game.overtimes || undefined,
    best_turn: winner ? bestTurn(replayed) : undefined,
    undo: undoable
      ? ({ seat: last!.seat, move: last!.type, moves: undoable } as UndoState)
      : undefined,
    typed: game.typed || undefined,
    round: rules.turns && turn ? playerAt(game, turn.player).turns + 1 : undefined,
  };
}

function turnState(game: Game): TurnState {
  const { dice = [], aside = [], points = 0, offer, typed, misses } = game.turn ?? {};
  const tries_left = misses ? game.rules.last_die_tries - misses : undefined;
  const seen = { dice, aside, points, offer, tries_left };
  return { ...seen, typed: typed || undefined, options: options(game) };
}

function lastRound(game: Game): LastRoundState | undefined {
  const { rules, reached } = game;
  const [closer] = reached;
  if (!closer) return undefined;
  const best = Math.max(...reached.map((seat) => playerAt(game, seat).score));
  const overtimeIsSure =
    rules.ending === "overtime_on_two" ||
    (rules.ending === "overtime" && best > playerAt(game, closer).score);
  const enough = overtimeIsSure ? rules.target : best + POINT;
  const only_level = (rules.exact && enough > rules.target) || undefined;
  const to_survive = only_level ? rules.target : enough;
  return { closer, to_beat: best, to_survive, remaining: game.lastTurns, only_level };
}

/** Of equals: the first that the server's dice made, or else that of whoever typed first. */
function bestTurn({ game, made }: Replay): BestTurn | undefined {
  const thrown = made
    .filter(({ move, before }) => move.type === "bank" && !before.turn?.typed)
    .flatMap(({ game }) => game.events.filter((event) => event.type === "banked"))
    .map(({ player, points }) => ({ seat: player, points }));
  const firstTyped = ({ lines }: Player) => lines.find((line) => line.turn)?.turn ?? 0;
  const typed = game.players
    .toSorted((one, other) => firstTyped(one) - firstTyped(other))
    .flatMap(({ id, lines }) =>
      lines.flatMap(({ turn, points }) => (turn ? { seat: id, points } : [])),
    );
  const [best] = [...thrown, ...typed].sort((one, other) => other.points - one.points);
  return best?.points ? best : undefined;
}
