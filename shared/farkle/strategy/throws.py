"""Every throw of one to six dice, grouped by the choices that it gives.

All arrays here count points in units of 50, and have a column for each number of dice to throw:
column 0 for one die, and the last for all of them, which within a turn means hot dice.
"""

from collections import Counter, defaultdict
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from farkle.rules import Rules, keeps
from farkle.rules.dice import FACES, Dice
from farkle.rules.ruleset import POINT

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


class Throws:
    """A kind of throw is a set of choices, each the offset (points gained, column) of a next state.

    No choice is left out as inferior: near the target, a 5 can be a better keep than a 1.
    """

    def __init__(self, rules: Rules) -> None:
        self.dice = rules.dice
        chances: defaultdict[tuple[int, ...], Floats] = defaultdict(lambda: np.zeros(rules.dice))
        for count in range(1, rules.dice + 1):
            for throw in combinations_with_replacement(FACES, count):
                chances[_choices(throw, rules)][count - 1] += _chance(throw)
        self.risk = chances.pop((), np.zeros(rules.dice))
        """The chance of a farkle, by column."""
        self.kinds = sorted(chances, key=len, reverse=True)
        self.weights: Floats = np.column_stack([chances[kind] for kind in self.kinds])
        """The chance of each kind, by column."""
        self.choices: Ints = np.concatenate(self.kinds)
        self.starts: Ints = np.array([0, *accumulate(map(len, self.kinds[:-1]))])
        self.longest = int(self.choices.max()) // rules.dice
        """The most that one keep gains."""


def dice_left(thrown: int, kept: int, rules: Rules) -> int:
    return thrown - kept or rules.dice


def _choices(throw: Dice, rules: Rules) -> tuple[int, ...]:
    offsets = {
        points // POINT * rules.dice + dice_left(len(throw), len(keep), rules) - 1
        for keep, points in keeps(throw, rules).items()
    }
    return tuple(sorted(offsets))


def _chance(throw: Dice) -> float:
    orders = factorial(len(throw)) // prod(map(factorial, Counter(throw).values()))
    return float(orders / len(FACES) ** len(throw))
