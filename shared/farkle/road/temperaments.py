"""How each regular plays: which dice they like to keep, and when they have had enough.

All of it works on arrays, so that the same lines make one move at a table and thousands at once in
benchmarks/regulars.py. The last axis runs over the ways to keep dice from one throw.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from farkle.road.cast import REGULARS
from farkle.rules import Bank, Game, Roll, TurnMove
from farkle.strategy.charms.thumb import with_charm
from farkle.strategy.keeping import keepings

Numbers = NDArray[Any]

_ABOVE_ALL = 1e6
"""Outweighs any mean, which then only breaks ties."""


class Keeps(NamedTuple):
    points: Numbers
    """The turn's, once the dice are set aside."""
    kept: Numbers
    left: Numbers
    """How many dice the next throw would have."""
    mean: Numbers
    """What the turn banks on average after that throw."""


class Moment(NamedTuple):
    """The choice between banking and throwing on with the keep that is liked best."""

    points: Numbers
    """The most that can be banked."""
    left: Numbers
    mean: Numbers
    lead: Numbers
    """Over the opponent, before this turn."""

    @property
    def is_wise(self) -> Numbers:
        return self.points >= self.mean


class Temperament(NamedTuple):
    banks: Callable[[Moment], Numbers] = lambda now: now.is_wise
    likes: Callable[[Keeps], Numbers] = lambda keeps: keeps.mean
    banks_a_win: bool = True


def _all_that_scores(keeps: Keeps) -> Numbers:
    return keeps.points * _ABOVE_ALL + keeps.mean


SOUND = Temperament()
"""No quirk at all: the player against whom each regular's `beaten` is measured."""
TEMPERAMENTS: Mapping[str, Temperament] = {
    "timid": Temperament(lambda now: now.points > 0),
    "reckless": Temperament(lambda now: now.points >= 1000),
    "superstitious": Temperament(
        lambda now: now.is_wise | (now.left % 2 == 1),
        lambda keeps: keeps.mean - keeps.left % 2 * _ABOVE_ALL,
    ),
    "punctual": Temperament(lambda now: now.points >= 350),
    "thrifty": Temperament(likes=lambda keeps: keeps.mean - keeps.kept * _ABOVE_ALL),
    "envious": Temperament(lambda now: now.is_wise & (now.points >= np.minimum(-now.lead, 1500))),
    "grasping": Temperament(likes=_all_that_scores),
    "guarded": Temperament(lambda now: now.is_wise | (now.lead + now.points >= 1000)),
    "calculating": Temperament(lambda now: now.is_wise | (now.points % 500 == 0)),
    "impatient": Temperament(lambda now: now.is_wise | ((now.left == 6) & (now.points >= 2000))),
    "shrewd": Temperament(lambda now: now.points >= now.mean * (1 - now.lead / 5000)),
    "greedy": Temperament(lambda now: now.points >= 12_000, banks_a_win=False),
}


def decide(
    temperament: Temperament, keeps: Keeps, lead: Numbers, needs: Numbers
) -> tuple[Numbers, Numbers]:
    """Whether to bank, and which keep to throw on with if not."""
    liked = temperament.likes(keeps).argmax(axis=-1, keepdims=True)
    left, mean = (np.take_along_axis(each, liked, -1)[..., 0] for each in (keeps.left, keeps.mean))
    now = Moment(keeps.points.max(axis=-1), left, mean, lead)
    wins = temperament.banks_a_win & (now.points >= needs)
    return temperament.banks(now) | wins, liked[..., 0]


def regular_move(game: Game, seat: str, regular: str) -> TurnMove:
    return move_by(TEMPERAMENTS[REGULARS[regular].temperament], game, seat)


def move_by(temperament: Temperament, game: Game, seat: str) -> TurnMove:
    """For the rules of the road: two play, and any keep may be banked."""
    if game.turn is None or not game.turn.dice:
        return Roll(seat)
    return with_charm(game, lambda: _keep_and_go_on(temperament, game, seat))


def _keep_and_go_on(temperament: Temperament, game: Game, seat: str) -> Roll | Bank:
    choices = keepings(game)
    rows = [(each.points, len(each.keep), each.throws, each.mean) for each in choices]
    own, rival = (game.player(each).score for each in (seat, *game.after(seat)))
    lead, needs = np.array(own - rival), np.array(game.rules.target - own)
    banks, liked = decide(temperament, Keeps(*np.array(rows).T), lead, needs)
    return choices[-1].bank if banks else choices[int(liked)].roll
