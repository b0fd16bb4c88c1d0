"""The one reducer. People, bots, clocks and replays all go through `play`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from farkle.rules import entries, mending, seating, turn, using_charms
from farkle.rules.dice import DiceLike, DiceSource, as_dice, as_plain_dice
from farkle.rules.events import BellRang
from farkle.rules.game import Game, Outcome
from farkle.rules.ordering import throw_opening_die
from farkle.rules.places import picked
from farkle.rules.refusals import IllegalKeep, NotYourTurn, WrongPhase


@dataclass(frozen=True, slots=True)
class Roll:
    """The opening die, a turn's first throw, or setting `keep` aside and throwing the rest."""

    seat: str
    keep: DiceLike = ()
    piggyback: bool = False
    faces: DiceLike | None = None
    """What real dice showed, in place of a throw from the game's source."""
    places: Sequence[int] | None = field(default=None, repr=False)
    """Which dice of the throw `keep` means, from 0. By default, the leftmost of each face."""


@dataclass(frozen=True, slots=True)
class Bank:
    seat: str
    keep: DiceLike
    places: Sequence[int] | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class UseCharm:
    """`places` are the dice that it changes. One that adds to a bank takes a keep, as `Bank`."""

    seat: str
    keep: DiceLike = ()
    places: Sequence[int] | None = None


@dataclass(frozen=True, slots=True)
class GiveUp:
    """Lets a throw with nothing to keep be a farkle, though a charm could save it."""

    seat: str


@dataclass(frozen=True, slots=True)
class Leave:
    seat: str


@dataclass(frozen=True, slots=True)
class Sit:
    seat: str


@dataclass(frozen=True, slots=True)
class Score:
    """A whole turn that was played with real dice. 0 is a farkle."""

    seat: str
    points: int


@dataclass(frozen=True, slots=True)
class Pass:
    seat: str


@dataclass(frozen=True, slots=True)
class Correct:
    """Sets a total, on anyone's turn."""

    seat: str
    score: int


@dataclass(frozen=True, slots=True)
class Mend:
    """Changes an earlier typed turn, on anyone's turn. Its number is on the score sheet."""

    seat: str
    turn: int
    points: int


@dataclass(frozen=True, slots=True)
class Ring:
    """A tournament's bell, during this seat's turn: the best score wins once the round is out."""

    seat: str


TurnMove = Roll | Bank | UseCharm | GiveUp
"""What a player chooses between."""
Move = TurnMove | Leave | Sit | Score | Pass | Correct | Mend | Ring


def play(game: Game, move: Move, dice: DiceSource) -> Outcome:
    """Returns the game after the move and what happened, or raises a `Refusal`."""
    outcome = _decide(game, move, dice)
    return mending.write_up(game, outcome) if outcome.game.typed else outcome


def _decide(game: Game, move: Move, dice: DiceSource) -> Outcome:
    if game.winner:
        raise WrongPhase("The game is over.")
    if isinstance(move, Leave):
        return seating.leave(game, move.seat)
    if isinstance(move, Sit):
        return seating.sit(game, move.seat)
    if isinstance(move, Correct):
        return entries.correct(game, move.seat, move.score)
    if isinstance(move, Mend):
        return mending.mend(game, move.seat, move.turn, move.points)
    if move.seat not in game.waiting_for:
        raise NotYourTurn(f"It is {game.waiting_for[0]}'s turn.")
    if isinstance(move, Ring):
        return Outcome(replace(game, bell=True), (BellRang(),))
    typed = move.faces if isinstance(move, Roll) else None
    faces = None if typed is None else as_plain_dice(typed)
    if game.turn is None:
        if not isinstance(move, Roll) or move.piggyback:
            raise WrongPhase("Throw the opening die first.")
        if as_dice(move.keep) or move.places:
            raise IllegalKeep("There is nothing to keep from the opening die.")
        return throw_opening_die(game, move.seat, dice, faces)
    match move:
        case Roll():
            keep = picked(game.turn.dice, as_dice(move.keep), move.places)
            return turn.roll(game, game.turn, keep, move.piggyback, dice, faces, move.places)
        case Bank():
            keep = picked(game.turn.dice, as_dice(move.keep), move.places)
            return turn.bank(game, game.turn, keep, move.places)
        case UseCharm():
            return using_charms.use(game, game.turn, as_dice(move.keep), move.places, dice)
        case GiveUp():
            return using_charms.give_up(game, game.turn)
        case Score():
            return entries.enter_turn(game, game.turn, move.points)
        case Pass():
            return entries.pass_turn(game, game.turn)


def cautious_move(game: Game, seat: str) -> Roll | Bank | GiveUp:
    """How the house plays for an absent player: the best keep, banked as soon as allowed.

    It never spends their charm.
    """
    choices = turn.options(game)
    if not choices:
        return GiveUp(seat) if game.turn and game.turn.dice else Roll(seat)
    if bankable := [option for option in choices if option.can_bank]:
        return Bank(seat, bankable[-1].keep)
    return Roll(seat, choices[-1].keep)
