"""Every throw of every part of a loadout, grouped by the choices that it gives.

Which dice are left matters as well as how many, so there is a column for each distinct part of the
loadout: 6 if its dice are all alike, and 63 if they all differ. Under rules by which a keep has
later effects, each part has a column for each `Carry`, and plain dice are thrown here too.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from hashlib import shake_128
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from farkle.rules import Rules
from farkle.rules.dice import EVERY_FACE, FACES, JOKER, Dice, Odds
from farkle.rules.lines import POINT
from farkle.rules.scoring import wins_at_once
from farkle.strategy.budget import check_budget
from farkle.strategy.turns.blocks import Blocks
from farkle.strategy.turns.carry import Carry, carries_under, keeps_after
from farkle.strategy.turns.throws import AnyThrows, Floats, Hand, Ints

_TALLY = 7 ** np.arange(len(EVERY_FACE))
"""Summed over some dice, these give a number whose digits in base 7 count each face."""
_SALTS = np.frombuffer(shake_128().digest(8 * 63), np.uint64)
"""A random number for each way to pick among six dice."""
_MANY_KINDS = 1500
"""From here on, `Blocks` are the quicker way."""


class LoadedThrows(AnyThrows):
    def __init__(self, rules: Rules, loadout: Hand) -> None:
        # With the jokers first, more parts have theirs in the same places and share their outcomes.
        alike = sorted(Counter(loadout).most_common(), key=lambda each: not each[0][JOKER])
        self._dice = [odds for odds, _ in alike]
        layout = _layout(rules, tuple(count for _, count in alike), _with_jokers(self._dice))
        self._layout, self.column_of = layout, layout.column_of
        self._columns = {
            (part, carry.triple): column for column, (part, carry) in enumerate(layout.columns)
        }
        self.choices, self.starts = layout.choices, layout.starts
        self.sizes = np.array([len(part) for part, _ in layout.columns])
        self.forced = np.array([carry.forced for _, carry in layout.columns])

        sides = np.array([(joker + one, *rest) for joker, one, *rest in self._dice])
        sides = sides / sides.sum(axis=1, keepdims=True)
        self.risk, self.jackpot = np.zeros((2, len(layout.columns)))
        chances = []
        for column, (part, _) in enumerate(layout.columns):
            thrown = reduce(np.multiply.outer, sides[list(part)]).ravel()
            wins = _outcomes(rules, len(part), _with_jokers(self._dice[at] for at in part), ()).wins
            self.jackpot[column] = thrown[wins].sum()
            thrown[wins] = 0
            by_kind = np.bincount(layout.kind_of[column], thrown)
            risk, tries = by_kind[0], rules.last_die_tries if len(part) == 1 else 1
            self.risk[column] = risk**tries
            chances.append(by_kind[1:] * sum(risk**misses for misses in range(tries)))
        self.chances = np.concatenate(chances)
        self._firsts = np.flatnonzero(np.diff(self.column_of, prepend=-1))
        """Where each column's kinds begin. A column that can only farkle has none."""
        self._sum_up()

    def column(self, count: int, hand: Hand, triple: Dice = ()) -> int:
        part = tuple(sorted(map(self._dice.index, hand))) or (0,) * count
        return self._columns[part, triple]

    def grid(self, column: int) -> tuple[Ints, Hand]:
        """The kind of each of its throws, or -1 for a farkle, with an axis for each die."""
        part, kinds = self._layout.columns[column][0], self._layout.kind_of[column]
        kinds = np.where(kinds, kinds - 1 + np.searchsorted(self.column_of, column), -1)
        return kinds.reshape((len(FACES),) * len(part)), tuple(self._dice[at] for at in part)

    def best_of_each(self, worths: NDArray[Any]) -> NDArray[Any]:
        blocks = self._layout.blocks
        return blocks.best_of_each(worths) if blocks else super().best_of_each(worths)

    def mean(self, by_kind: Floats) -> Floats:
        means, firsts = np.zeros(self.columns), self._firsts
        means[self.column_of[firsts]] = np.add.reduceat(self.chances * by_kind, firsts)
        return means

    def spread(self, by_column: Floats) -> Floats:
        by_kind: Floats = by_column[self.column_of] * self.chances
        return by_kind


def _with_jokers(dice: Iterable[Odds]) -> int:
    return sum(bool(odds[JOKER]) for odds in dice)


class _Layout(NamedTuple):
    """All that doesn't depend on the weights, so loadouts of one pattern share it."""

    columns: list[tuple[tuple[int, ...], Carry]]
    """Each with its dice. Dice that are alike have the same number."""
    kind_of: list[Ints]
    """By column, the kind of each throw, counted within the column. 0 is a farkle."""
    column_of: Ints
    choices: Ints
    starts: Ints
    blocks: Blocks | None


@lru_cache(maxsize=32)
def _layout(rules: Rules, pattern: tuple[int, ...], jokers: int) -> _Layout:
    """`pattern` says how many dice are alike: (4, 2) is four of one sort and two of another.

    The first so many sorts have `jokers`.
    """
    parts = [
        tuple(die for die, count in enumerate(counts) for _ in range(count))
        for counts in product(*(range(most + 1) for most in pattern))
    ][1:]
    carries = carries_under(rules)
    columns = [(part, carry) for part in parts for carry in carries if carry.fits(len(part), rules)]
    numbers = {each: number for number, each in enumerate(columns)}
    # By the dice that are left, and then by the carry. A pair that can't occur is never looked up.
    onward = {part: [numbers.get((part, carry), 0) for carry in carries] for part in parts}
    onward[()] = [numbers[parts[-1], Carry(forced=carry.forced)] for carry in carries]
    kind_of, choices, lengths = [], [], []
    for part, carry in columns:
        check_budget()
        outcomes = _outcomes(rules, len(part), sum(die < jokers for die in part), carry.triple)
        left = [
            onward[tuple(die for die, is_kept in zip(part, kept, strict=True) if not is_kept)]
            for kept in _picks(len(part))
        ]
        check_budget()  # with many lines, each step for six dice takes a tenth of a second
        gains, carried = np.divmod(outcomes.keeps, len(carries))
        reached = np.array(left)[np.arange(len(left)), carried]
        offsets = np.sort((gains * len(columns) + reached) * (gains > 0))
        offsets[:, 1:] *= offsets[:, 1:] != offsets[:, :-1]  # two dice that are alike: one choice
        check_budget()
        kinds, kind = _distinct_rows(np.sort(offsets))
        kind_of.append(kind[outcomes.row_of])
        choices.append(kinds[kinds > 0].astype(np.int64))
        lengths.append((kinds[1:] > 0).sum(axis=1))
    column_of = np.repeat(np.arange(len(columns)), [len(each) for each in lengths])
    starts = np.cumsum(np.concatenate([[0], *lengths]))[:-1]
    every_choice = np.concatenate(choices)
    blocks = Blocks(every_choice, starts) if len(starts) > _MANY_KINDS else None
    return _Layout(columns, kind_of, column_of, every_choice, starts, blocks)


class _Outcomes(NamedTuple):
    keeps: Ints
    """What each of `_picks` gains and carries, as one number, or 0 if it scores nothing.
    Throws that agree on all of them share a row."""
    row_of: Ints
    wins: NDArray[np.bool_]


@lru_cache(maxsize=192)
def _outcomes(rules: Rules, count: int, jokers: int, triple: Dice) -> _Outcomes:
    """For all throws of so many dice, in the order 1-1-1, 1-1-2, ... The first have `jokers`."""
    worth = np.zeros(7 ** len(EVERY_FACE), dtype=np.int32)
    for tally, outcome in _keeps(rules, jokers > 0, triple).items():
        worth[tally] = outcome
    throws = np.indices((len(FACES),) * count).reshape(count, -1).T + 1
    throws[(throws == 1) & (np.arange(count) < jokers)] = JOKER
    tallies = np.zeros((len(throws), 1), dtype=np.int32)
    for die in reversed(_TALLY[throws].T.astype(np.int32)):
        tallies = np.hstack([tallies, tallies + die[:, None]])
    keeps, row_of = _distinct_rows(worth[tallies[:, 1:]])
    _, first, same = np.unique(tallies[:, -1], return_index=True, return_inverse=True)
    wins = np.array([wins_at_once(tuple(throw), rules) for throw in throws[first].tolist()])
    return _Outcomes(keeps, row_of, wins[same])


@lru_cache(maxsize=96)
def _keeps(rules: Rules, jokers: bool, triple: Dice) -> dict[int, int]:
    carries = carries_under(rules)
    return {
        sum(7**face for face in keep): points // POINT * len(carries) + carries.index(carry)
        for keep, points, carry in keeps_after(triple, rules, jokers)
    }


def _picks(count: int) -> list[tuple[int, ...]]:
    """Each way to pick some of so many dice, with a 1 for a die that is picked."""
    return list(product((0, 1), repeat=count))[1:]


def _distinct_rows(rows: NDArray[np.integer]) -> tuple[Ints, Ints]:
    """The distinct rows, after one of zeros, and the place of each row among them."""
    # Sorting fingerprints is many times quicker than `np.unique(rows, axis=0)`.
    prints = np.einsum("ij,j", rows, _SALTS[: rows.shape[1]], dtype=np.uint64, casting="unsafe")
    _, first, place_of = np.unique(np.insert(prints, 0, 0), return_index=True, return_inverse=True)
    distinct = rows[first - 1].astype(np.int64)
    distinct[0] = 0
    return distinct, place_of[1:]
