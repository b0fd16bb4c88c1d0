"""People who come and go during a game. Nobody else gains or loses a turn by it."""

from dataclasses import replace

from farkle.rules.ending import end_turn, win
from farkle.rules.events import GameEvent, LastRound, LastRoundOff
from farkle.rules.game import Game, Outcome, Player
from farkle.rules.ordering import go_on_ordering
from farkle.rules.refusals import RoomFull, WrongPhase
from farkle.rules.ruleset import MOST_SEATS


def leave(game: Game, seat: str) -> Outcome:
    """The leaver is out, and the last one left wins."""
    if seat not in {player.id for player in game.still_in}:
        raise WrongPhase(f"{seat} is not in this game.")
    before, game = game, game.with_player(replace(game.player(seat), out=True))
    if len(game.still_in) == 1:
        return win(game, game.still_in[0].id)
    if game.turn is None:
        return go_on_ordering(before, game, seat)

    on_turn = game.turn.player == seat
    reached = tuple(each for each in game.reached if each != seat)
    last_turns = tuple(each for each in game.last_turns if each != seat) if reached else ()
    game = replace(game, reached=reached, last_turns=last_turns)
    events: tuple[GameEvent, ...] = ()
    if before.closer == seat:
        closer = game.closer
        events = (LastRound(closer, game.player(closer).score) if closer else LastRoundOff(),)
    return (end_turn(game, seat) if on_turn else Outcome(game)).following(*events)


def can_sit(game: Game) -> bool:
    """A newcomer may start from 0 points unless the game is in a last round or in overtime."""
    return not (game.winner or game.reached or game.overtimes)


def sit(game: Game, seat: str) -> Outcome:
    if not seat:
        raise ValueError("Every seat needs an id of its own.")
    if not can_sit(game):
        raise WrongPhase("It is too late to join this game. There is room in the next.")
    if seat in game.scores:
        raise WrongPhase(f"{seat} has already sat in this game.")
    if len(game.still_in) >= MOST_SEATS:
        raise RoomFull(f"A table seats at most {MOST_SEATS}.")
    seated = replace(game, players=(*game.players, Player(seat)))
    if set(game.waiting_for) <= set(seated.waiting_for):
        return Outcome(seated)
    return Outcome(replace(seated, step=game.step + 1))
