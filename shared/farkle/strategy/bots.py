"""The three characters. Each sees only the public `Game`, and has no dice of their own."""

from farkle.protocol.analysis import RatedMove
from farkle.protocol.commands import BotLevel
from farkle.rules import Bank, Game, GiveUp, Roll, Turn, TurnMove, UseCharm, cautious_move, options
from farkle.strategy.advice import rate
from farkle.strategy.charms.thumb import with_charm
from farkle.strategy.keeping import keepings, prospect

_BIG_TURN = 600
_PLENTY = 30_000
"""A house's lines can make every throw safe, and a turn must end all the same."""


def choose(game: Game, seat: str, level: BotLevel) -> TurnMove:
    turn = game.turn
    if turn is None or not (turn.dice or turn.offer):
        return Roll(seat)
    if level == "master":
        return _master(game, turn)
    if game.must_bank and turn.dice:
        return with_charm(game, lambda: cautious_move(game, seat))
    return with_charm(game, lambda: (_novice if level == "novice" else _steady)(game, turn))


def _to_beat(game: Game, turn: Turn) -> int | None:
    """In a player's last turn, the best of the other scores."""
    is_last = game.reached or game.player(turn.player).turns + 1 == game.rules.turns
    others = [game.player(seat).score for seat in game.after(turn.player)]
    return max(others) if is_last and others else None


def _closes(game: Game, total: int) -> bool:
    return total >= game.rules.target and not game.rules.turns


def _novice(game: Game, turn: Turn) -> Roll | Bank:
    """Tam grabs every point, and throws on for a big turn until he is down to one die."""
    if turn.offer:
        return Roll(turn.player, piggyback=turn.offer.points >= _BIG_TURN)
    option = options(game)[-1]
    points = turn.points + option.points
    total = game.player(turn.player).score + points
    if (to_beat := _to_beat(game, turn)) is not None:
        content = total > to_beat
    else:
        one_die = len(turn.dice) - len(option.keep) == 1
        content = one_die or points >= _BIG_TURN or _closes(game, total)
    return (Bank if content and option.can_bank else Roll)(turn.player, option.keep)


def _steady(game: Game, turn: Turn) -> TurnMove:
    """Marta makes the most of an average turn, and looks at the scores only at the very end."""
    player, rules = game.player(turn.player), game.rules
    if game.reached:
        return _master(game, turn)
    if offer := turn.offer:
        better = prospect(game, offer.points, offer.dice)[1] > prospect(game, 0, rules.dice)[1]
        return Roll(turn.player, piggyback=better)
    choices = keepings(game)
    onward = max(choices, key=lambda choice: choice.mean)
    if bankable := [choice for choice in choices if choice.can_bank]:
        points = bankable[-1].points
        total, to_beat = player.score + points, _to_beat(game, turn)
        enough = points >= min(onward.mean, _PLENTY) or _closes(game, total)
        if enough and (to_beat is None or total > to_beat):
            return bankable[-1].bank
    return onward.roll


def _master(game: Game, turn: Turn) -> TurnMove:
    """Old Corvin plays the coach's best move."""
    return as_played(rate(game)[0], turn.player)


def as_played(move: RatedMove, seat: str) -> TurnMove:
    match move.then:
        case "roll":
            return Roll(seat, move.keep, piggyback=bool(move.piggyback), places=move.places)
        case "bank":
            return Bank(seat, move.keep, move.places)
        case "charm":
            return UseCharm(seat, move.keep, move.places)
        case "give_up":
            return GiveUp(seat)
