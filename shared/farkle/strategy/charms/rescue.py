"""What a charm that changes some dice can make of a throw, for all throws at once."""

from functools import lru_cache, reduce

import numpy as np

from farkle.rules import Charm
from farkle.rules.charms.changes import ways_to_pick
from farkle.rules.dice import FACES, JOKER, Odds
from farkle.rules.places import Places
from farkle.strategy.turns.loaded_throws import LoadedThrows
from farkle.strategy.turns.throws import Floats

_AT_STAKE, _HOT_DICE = 8, 8
"""In units of 50: what saving a turn, and getting all the dice back, are usually worth."""


def sides_of(odds: Odds) -> Floats:
    joker, one, *rest = odds
    sides: Floats = np.array([joker + one, *rest]) / sum(odds)
    return sides


def mean_over(grid: Floats, sides: list[Floats], axes: Places) -> Floats:
    """`grid` has an axis for each die. These dice are thrown, and their axes shrink to one."""
    for axis in axes:
        grid = np.expand_dims(np.tensordot(grid, sides[axis], (axis, 0)), axis)
    return grid


@lru_cache(maxsize=64)
def rescues(throws: LoadedThrows, charm: Charm) -> Floats:
    """By kind, the chance that a throw has nothing to keep and is then made into that kind.

    The dice are picked for the most points, whatever the turn is worth by then.
    """
    gains, columns = np.divmod(throws.choices, throws.columns)
    is_hot = throws.sizes[columns] == throws.sizes[-1]
    merit = np.maximum.reduceat(gains + _AT_STAKE + _HOT_DICE * is_hot, throws.starts)
    merit, chances = np.append(merit, 0.0), np.zeros(len(merit) + 1)
    for column in range(throws.columns):
        kinds, dice = throws.grid(column)
        own = [sides_of(odds) for odds in dice]
        sides = [_after_use(charm, odds) for odds in dice]
        picks, merits = list(ways_to_pick(charm, len(dice))), merit[kinds]
        farkles = np.nonzero(kinds < 0)
        means = [np.broadcast_to(mean_over(merits, sides, pick), kinds.shape) for pick in picks]
        best = np.argmax([mean[farkles] for mean in means], axis=0)
        risks, landed = reduce(np.multiply.outer, own)[farkles], np.zeros(kinds.shape)
        for number in np.unique(best):
            rescued = np.zeros(kinds.shape)
            rescued[farkles] = risks * (best == number)
            for axis in picks[number]:
                along = np.expand_dims(sides[axis], [at for at in range(len(dice)) if at != axis])
                rescued = rescued.sum(axis=axis, keepdims=True) * along
            landed += rescued
        np.add.at(chances, kinds.ravel(), landed.ravel())
    return chances[:-1]


def _after_use(charm: Charm, odds: Odds) -> Floats:
    """A die with a joker has no side for a 1, so turning it to one is not counted on."""
    if charm.effect != "turn" or (charm.faces == (1,) and odds[JOKER]):
        return sides_of(odds) * (charm.effect != "turn")
    return np.equal(FACES, charm.faces[0]) * 1.0
