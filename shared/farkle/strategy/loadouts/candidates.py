"""Every loadout that can be had, with quick clues to its worth. Each is a pair of halves."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, product

import numpy as np

from farkle.rules import Rules, keep_table
from farkle.rules.catalogue import CatalogueDie
from farkle.rules.dice import EVERY_FACE, JOKER, Dice
from farkle.rules.lines import parts
from farkle.strategy.turns.throws import Floats, Ints


def candidates(
    rules: Rules,
    dice: Sequence[CatalogueDie],
    stock: Ints,
    prices: Ints,
    budget: int,
    shortlist: int | None,
) -> tuple[Ints, Floats]:
    """Each loadout, as places in `dice`, and its clues.

    A `shortlist` keeps so many for their first throw's points, for its safety, and for hot dice.
    """
    faces = np.array([each.die.odds for each in dice], dtype=float)
    faces /= faces.sum(axis=1, keepdims=True)
    front, back = (_Halves(faces, stock, size) for size in (3, rules.dice - 3))
    table = keep_table(rules, jokers=True)
    whole = {each: _outcome(each, table) for each in _throws(rules.dice)}
    outcomes = [[whole[tuple(sorted(a + b))] for b in back.throws] for a in front.throws]
    by_back_throw = front.chances @ np.moveaxis(np.array(outcomes, np.float32), 2, 0)

    found, figures = [], []
    for last in range(len(dice)):  # the front half's last die, so that no loadout comes twice
        fronts = np.flatnonzero(front.dice[:, -1] == last)
        backs = np.flatnonzero(back.dice[:, 0] >= last)
        a, b = front.dice[fronts], back.dice[backs]
        in_stock = (b == last).sum(axis=1) <= stock[last] - (a == last).sum(axis=1)[:, None]
        affordable = prices[b].sum(axis=1) <= budget - prices[a].sum(axis=1)[:, None]
        pairs = np.flatnonzero(in_stock & affordable)
        first_throws = (by_back_throw[:, fronts] @ back.chances[backs].T).reshape(4, -1)
        pairs = pairs[_promising(first_throws[:3].take(pairs, axis=1), shortlist)]
        found.append(np.hstack([a[pairs // len(b)], b[pairs % len(b)]]))
        figures.append(first_throws[:, pairs])
    first_throws = np.hstack(figures)
    listed = _promising(first_throws[:3], shortlist)
    loadouts = np.vstack(found)[listed]
    return loadouts, _clues(faces, loadouts, first_throws[:, listed])


def _promising(first_throws: Floats, shortlist: int | None) -> Ints:
    points, risk, hot = first_throws
    if shortlist is None or len(points) <= shortlist:
        return np.arange(len(points))
    best = [np.argpartition(each, shortlist)[:shortlist] for each in (-points, risk, -hot)]
    return np.unique(best)


def _clues(faces: Floats, loadouts: Ints, first_throws: Floats) -> Floats:
    points, risk, hot, singles = first_throws
    jokers, ones, fives = faces[:, JOKER], faces[:, 1], faces[:, 5]
    sums = [each[loadouts].sum(axis=1) for each in (ones, fives, (ones + fives) ** 2, jokers)]
    logs = [np.log(each + 1e-6) for each in (points, risk, hot)]
    last_die = (ones + fives)[loadouts].max(axis=1)
    return np.column_stack([*logs, hot, singles, *sums, last_die, np.ones(len(loadouts))])


class _Halves:
    """Every set of so many dice that is in stock, with its chance of each throw."""

    def __init__(self, faces: Floats, stock: Ints, size: int) -> None:
        every = np.array(list(combinations_with_replacement(range(len(faces)), size)))
        alike = (every[:, :, None] == every[:, None, :]).sum(axis=2)
        self.dice = every[(alike <= stock[every]).all(axis=1)]
        self.throws = _throws(size)
        self.chances = np.zeros((len(self.dice), len(self.throws)), dtype=np.float32)
        shows = [faces[place].T for place in self.dice.T]
        for throw in product(EVERY_FACE, repeat=size):
            chance = np.prod([die[face] for die, face in zip(shows, throw, strict=True)], axis=0)
            self.chances[:, self.throws.index(tuple(sorted(throw)))] += chance


def _throws(count: int) -> list[Dice]:
    return list(combinations_with_replacement(EVERY_FACE, count))


def _outcome(throw: Dice, table: Mapping[Dice, int]) -> tuple[int, bool, bool, bool]:
    """Its most points, and whether it is a farkle, gives hot dice, and lets one die be kept."""
    offered = {keep: table[keep] for keep in parts(throw) if keep in table}
    sizes = set(map(len, offered))
    return max(offered.values(), default=0), not offered, len(throw) in sizes, 1 in sizes
