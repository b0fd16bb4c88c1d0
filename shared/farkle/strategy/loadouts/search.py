"""Finds the best of millions of loadouts, of which only some dozens can be measured.

Quick clues, such as the risk of a first throw, are known for all. They are fitted to the loadouts
measured so far, and those that the fit likes best are measured next.
"""

from collections.abc import Callable, Mapping

import numpy as np

from farkle.rules import Rules
from farkle.rules.catalogue import CatalogueDie
from farkle.strategy.loadouts.candidates import candidates
from farkle.strategy.turns.throws import Floats

Picked = tuple[CatalogueDie, ...]
_BATCH = 8


def search(
    rules: Rules,
    stock: Mapping[CatalogueDie, int],
    budget: int,
    measure: Callable[[Picked], float],
    batches: int = 10,
    prices: Mapping[CatalogueDie, int] | None = None,
    shortlist: int | None = None,
) -> dict[Picked, float]:
    """The loadouts that were measured, best first. A measure is above 0."""
    dice = list(stock)
    costs = np.array([prices[die] if prices else die.price for die in dice])
    counts = np.array(list(stock.values()))
    loadouts, clues = candidates(rules, dice, counts, costs, budget, shortlist)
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
