"""Finds the best of up to a million loadouts, of which only some dozens can be measured.

Quick clues, such as the risk of a first throw, are known for all. They are fitted to the loadouts
measured so far, and those that the fit likes best are measured next.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from farkle.rules import Rules, keeps
from farkle.rules.catalogue import CatalogueDie
from farkle.rules.dice import EVERY_FACE, JOKER, Dice
from farkle.strategy.turns.throws import Floats, Ints

Picked = tuple[CatalogueDie, ...]
_BATCH = 8


def search(
    rules: Rules,
    stock: Mapping[CatalogueDie, int],
    budget: int,
    measure: Callable[[Picked], float],
    batches: int = 10,
    prices: Mapping[CatalogueDie, int] | None = None,
) -> dict[Picked, float]:
    """The loadouts that were measured, best first. A measure is above 0."""
    dice = list(stock)
    costs = np.array([prices[die] if prices else die.price for die in dice])
    loadouts, clues = _candidates(rules, dice, np.array(list(stock.values())), costs, budget)
    found: dict[int, float] = {}
    wanted = [*clues.argmax(axis=0), *clues.argmin(axis=0)]  # extremes teach the fit most
    for _ in range(batches):
        for at in wanted:
            if at not in found:
                found[at] = measure(tuple(dice[each] for each in loadouts[at]))
        promise = _fitted(clues, found)
        promise[list(found)] = -np.inf
        wanted = list(np.argpartition(-promise, min(_BATCH, len(promise) - 1))[:_BATCH])
    ranked = sorted(found, key=lambda at: -found[at])
    return {tuple(dice[each] for each in loadouts[at]): found[at] for at in ranked}


def _fitted(clues: Floats, found: Mapping[int, float]) -> Floats:
    """The fit cares most about the best that were found."""
    worths = np.log(np.array(list(found.values())) + 1e-9)
    care = 1 / (0.05 + worths.max() - worths)
    slopes = np.linalg.lstsq(clues[list(found)] * care[:, None], worths * care, rcond=None)[0]
    fitted: Floats = clues @ slopes
    return fitted


def _candidates(
    rules: Rules, dice: Sequence[CatalogueDie], stock: Ints, prices: Ints, budget: int
) -> tuple[NDArray[np.int8], Floats]:
    """Each loadout, as places in `dice`, and its clues. It is a pair of halves, which are few."""
    faces = np.array([each.die.odds for each in dice], dtype=float)
    faces /= faces.sum(axis=1, keepdims=True)
    front, back = (_Halves(faces, size) for size in (3, rules.dice - 3))
    in_order = front.dice[:, -1:] <= back.dice[:, 0]
    spare = budget - prices[front.dice].sum(axis=1)
    fronts, backs = np.nonzero(in_order & (prices[back.dice].sum(axis=1) <= spare[:, None]))
    loadouts = np.hstack([front.dice[fronts], back.dice[backs]])
    in_stock = np.ones(len(loadouts), dtype=bool)
    for gap in range(1, rules.dice):
        repeats = loadouts[:, gap:] == loadouts[:, :-gap]
        in_stock &= ~(repeats & (stock <= gap)[loadouts[:, gap:]]).any(axis=1)
    loadouts, fronts, backs = loadouts[in_stock], fronts[in_stock], backs[in_stock]

    outcomes = np.array([[_outcome(a + b, rules) for b in back.throws] for a in front.throws])
    points, risk, hot, singles = (
        (front.chances @ each.astype(np.float32) @ back.chances.T)[fronts, backs]
        for each in np.moveaxis(outcomes, 2, 0)
    )
    jokers, ones, fives = faces[:, JOKER], faces[:, 1], faces[:, 5]
    sums = [each[loadouts].sum(axis=1) for each in (ones, fives, (ones + fives) ** 2, jokers)]
    logs = [np.log(each + 1e-6) for each in (points, risk, hot)]
    last_die = (ones + fives)[loadouts].max(axis=1)
    return loadouts, np.column_stack([*logs, hot, singles, *sums, last_die, np.ones(len(loadouts))])


class _Halves:
    """Every set of so many dice, with its chance of each throw."""

    def __init__(self, faces: Floats, size: int) -> None:
        self.dice = np.array(list(combinations_with_replacement(range(len(faces)), size)), np.int8)
        self.throws = list(combinations_with_replacement(EVERY_FACE, size))
        self.chances = np.zeros((len(self.dice), len(self.throws)), dtype=np.float32)
        for throw in product(EVERY_FACE, repeat=size):
            chance = faces[self.dice, np.array(throw)].prod(axis=1)
            self.chances[:, self.throws.index(tuple(sorted(throw)))] += chance


def _outcome(throw: Dice, rules: Rules) -> tuple[int, bool, bool, bool]:
    """Its most points, and whether it is a farkle, gives hot dice, and lets one die be kept."""
    offered = keeps(throw, rules)
    sizes = set(map(len, offered))
    return max(offered.values(), default=0), not offered, len(throw) in sizes, 1 in sizes
