"""Every throw of one to six dice, grouped by the choices that it gives.

All arrays here count points in units of 50, and have a column for each handful of dice to throw:
column 0 for one die, and the last for all of them, which within a turn means hot dice.
"""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from farkle.rules import Rules, keep_table
from farkle.rules.dice import FACES, Dice, Odds
from farkle.rules.lines import POINT, parts
from farkle.rules.scoring import wins_at_once
from farkle.strategy.budget import check_budget

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Hand = tuple[Odds, ...]
"""The odds of some dice. Empty at a table where all dice are plain."""
_FORCED_IN_A_ROW = 100


class AnyThrows(ABC):
    """A kind of throw is a set of choices, each the offset (points gained, column) of a next state.

    No choice is left out as inferior: near the target, a 5 can be a better keep than a 1.
    """

    sizes: Ints
    """The number of dice, by column."""
    risk: Floats
    """The chance of a farkle, by column."""
    jackpot: Floats
    """The chance of winning at once, by column. Those throws are of no kind."""
    forced: NDArray[np.bool_]
    """By column, whether a line has yet to be confirmed, so that there is no banking."""
    choices: Ints
    starts: Ints
    """Where each kind begins in `choices`."""

    @abstractmethod
    def column(self, count: int, hand: Hand, triple: Dice = ()) -> int:
        """The column for throwing so many dice, which have these odds and may extend `triple`."""

    @abstractmethod
    def mean(self, by_kind: Floats) -> Floats:
        """By column, the average over its throws, of which a farkle counts as 0."""

    @abstractmethod
    def spread(self, by_column: Floats) -> Floats:
        """The chance of each kind, given that of throwing each column."""

    def _sum_up(self) -> None:
        self.columns = columns = len(self.sizes)
        self.longest = int(self.choices.max()) // columns
        """The most that one keep gains."""
        self._offsets = np.flatnonzero(np.bincount(self.choices))[::-1]
        only_hot = np.minimum.reduceat(self.choices % columns, self.starts) == columns - 1
        escapes = float(self.mean(1.0 - only_hot)[-1])
        self.survives_hot_dice = escapes / max(escapes + float(self.risk[-1]), 1e-300)
        """The chance of coming to a bank, for one who must throw hot dice however often."""

    def survival(self, forced: NDArray[np.bool_]) -> Floats:
        """By column, the best chance of coming to a bank if these columns must be thrown."""
        chances: Floats = np.where(forced, 0.0, 1.0)
        for _ in range(_FORCED_IN_A_ROW):
            check_budget()
            thrown = self.mean(self.best_of_each(np.tile(chances, self.longest + 1)))
            chances, before = np.where(forced, thrown, 1.0), chances
            if np.abs(chances - before).max() < 1e-13:
                break
        return chances

    def best_of_each(self, worths: NDArray[Any]) -> NDArray[Any]:
        """By kind, what its best choice is worth, given the worth at each offset."""
        return np.maximum.reduceat(worths.take(self.choices), self.starts)

    def best_choices(self, worths: Floats) -> Ints:
        """By kind, given the worth at each offset. Of equals, the one that gains least."""
        ranked = self._offsets[worths[self._offsets].argsort(kind="stable")]
        rank = np.empty(self._offsets[0] + 1, dtype=np.int32)
        rank[ranked] = np.arange(len(ranked))
        chosen: Ints = ranked[self.best_of_each(rank)]
        return chosen

    def risk_within(self, room: int, column: int) -> float:
        """The chance of a farkle when no keep may gain more than `room`."""
        least = np.minimum.reduceat(self.choices // self.columns, self.starts)
        return float(self.risk[column] + self.mean(np.where(least > room, 1.0, 0.0))[column])


class Throws(AnyThrows):
    """Of plain dice, under rules by which only their number matters."""

    def __init__(self, rules: Rules) -> None:
        self.dice = dice = rules.dice
        table = keep_table(rules)
        chances: defaultdict[tuple[int, ...], Floats] = defaultdict(lambda: np.zeros(dice))
        self.jackpot = np.zeros(dice)
        for count in range(1, dice + 1):
            offsets = {
                keep: points // POINT * dice + dice_left(count, len(keep), rules) - 1
                for keep, points in table.items()
            }
            for throw, handfuls, chance in _throws_of(count):
                kind = {offsets[part] for part in handfuls if part in offsets}
                total = self.jackpot if wins_at_once(throw, rules) else chances[tuple(sorted(kind))]
                total[count - 1] += chance
        if not chances.keys() - {()}:  # all that scores wins at once, but a plan needs one kind
            chances[(2 * dice - 1,)] = np.zeros(dice)
        self.risk = chances.pop((), np.zeros(dice))
        kinds = sorted(chances, key=len, reverse=True)
        self.weights: Floats = np.column_stack([chances[kind] for kind in kinds])
        """The chance of each kind, by column."""
        self.weights[0] *= sum(self.risk[0] ** misses for misses in range(rules.last_die_tries))
        self.risk[0] **= rules.last_die_tries
        self.choices = np.concatenate(kinds)
        self.starts = np.array([0, *accumulate(map(len, kinds[:-1]))])
        self.sizes = np.arange(1, dice + 1)
        self.forced = np.zeros(dice, dtype=bool)
        self._sum_up()

    @property
    def kinds(self) -> list[tuple[int, ...]]:
        """Those with the most choices come first."""
        return [tuple(kind.tolist()) for kind in np.split(self.choices, self.starts[1:])]

    def column(self, count: int, hand: Hand, triple: Dice = ()) -> int:
        return count - 1

    def mean(self, by_kind: Floats) -> Floats:
        by_column: Floats = self.weights.dot(by_kind)
        return by_column

    def spread(self, by_column: Floats) -> Floats:
        return by_column @ self.weights


def dice_left(thrown: int, kept: int, rules: Rules) -> int:
    return thrown - kept or rules.dice


@cache
def _throws_of(count: int) -> list[tuple[Dice, set[Dice], float]]:
    """Each throw, with every handful that can be picked from it, and its chance."""
    return [
        (throw, parts(throw), _chance(throw))
        for throw in combinations_with_replacement(FACES, count)
    ]


def _chance(throw: Dice) -> float:
    orders = factorial(len(throw)) // prod(map(factorial, Counter(throw).values()))
    return float(orders / len(FACES) ** len(throw))
