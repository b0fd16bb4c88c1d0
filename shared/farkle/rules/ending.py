"""What follows a turn: the next one, the last round, overtime or the win."""

from dataclasses import replace

from farkle.rules.events import GameEvent, LastRound, Overtime, Won
from farkle.rules.game import Game, Offer, Outcome, Turn


def end_turn(game: Game, seat: str, offer: Offer | None = None) -> Outcome:
    """The first to reach the target is the closer, and everyone else has one last turn."""
    player = game.player(seat)
    events: tuple[GameEvent, ...] = ()
    if player.score >= game.rules.target and not player.out:
        if game.rules.ending == "first":
            return win(game, seat)
        if not game.reached:
            game = replace(game, last_turns=game.after(seat))
            events = (LastRound(seat, player.score),)
        game = replace(game, reached=(*game.reached, seat))
    if game.reached:
        game = replace(game, last_turns=tuple(each for each in game.last_turns if each != seat))
        if not game.last_turns:
            return _after_last_round(game, seat)
    turn = Turn(game.after(seat)[0], offer=offer)
    return Outcome(replace(game, turn=turn, step=game.step + 1), events)


def win(game: Game, seat: str) -> Outcome:
    over = replace(game, winner=seat, turn=None, reached=(), last_turns=(), step=game.step + 1)
    return Outcome(over, (Won(seat),))


def _after_last_round(game: Game, last: str) -> Outcome:
    # max() keeps the earliest of equals, so a tie goes to whoever got there first.
    leader = max(game.reached, key=lambda seat: game.player(seat).score)
    ending = game.rules.ending
    if (ending == "overtime" and leader != game.closer) or (
        ending == "overtime_on_two" and len(game.reached) > 1
    ):
        return _overtime(game, last)
    return win(game, leader)


def _overtime(game: Game, last: str) -> Outcome:
    """All who reached the target play on from half of it. The others are out."""
    half, staying = game.rules.target // 2, game.reached
    players = tuple(
        replace(player, score=half) if player.id in staying else replace(player, out=True)
        for player in game.players
    )
    game = replace(game, players=players, reached=(), overtimes=game.overtimes + 1)
    game = replace(game, turn=Turn(game.after(last)[0]), step=game.step + 1)
    return Outcome(game, (Overtime(staying, half),))
