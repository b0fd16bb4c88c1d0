"""Solves two-player Farkle for the chance of winning at the start of every turn.

`table[mine, theirs]` is the chance of the player to move. A bank raises the sum of the scores, so
sums are solved from the highest down. A farkle swaps the scores, so `table[a, b]` and
`table[b, a]` depend on each other and are solved together.
"""

from collections.abc import Callable

import numpy as np

from farkle.rules import BadRules, Rules
from farkle.rules.ruleset import POINT
from farkle.strategy.solo import Reach, smallest_bank
from farkle.strategy.throws import Floats, Ints, Throws
from farkle.strategy.turn import FORBIDDEN, horizon

Progress = Callable[[int], object]
"""Is told how many more entries of the table are done."""

_TOLERANCE = 1e-10
_MOST_STEPS = 50
_PAST_TARGET = 300  # a horizon is proven well within this many units, or `turns` raises


class Equations:
    """A turn from many pairs of scores at once, each pair a column."""

    def __init__(self, rules: Rules) -> None:
        if rules.farkle_penalty or rules.piggyback or rules.nothing or rules.hot_dice == "must":
            raise BadRules("Penalties, piggyback, 'nothing' and forced throws can't be solved.")
        if rules.target % (2 * POINT):
            raise BadRules(f"Only a target that is a multiple of {2 * POINT} can be solved.")
        self.rules, self.size = rules, rules.target // POINT
        self.throws = throws = Throws(rules)
        self._reach = Reach(rules, throws)
        # Kinds are sorted by their number of choices, so those with an n-th choice come first.
        self._layers = [
            np.array([kind[place] for kind in throws.kinds if len(kind) > place])
            for place in range(len(throws.kinds[0]))
        ]

    def turns(self, table: Floats, edge: float, mine: Ints, theirs: Ints, farkle: Floats) -> Floats:
        """The chance at the start of each turn. `edge` is the first player's in overtime."""
        throws, dice = self.throws, self.throws.dice
        gain = self._banks(table, edge, mine, theirs) - farkle
        start = horizon(gain, float(throws.risk.min()))
        if start + throws.longest > len(gain):
            raise ArithmeticError("A turn has no horizon within the points allowed for.")
        best = np.repeat(gain[: start + throws.longest], dice, axis=0)
        for row in reversed(range(0, start * dice, dice)):
            ahead = best[row:]
            chosen = ahead.take(self._layers[0], axis=0)
            for layer in self._layers[1:]:
                some = chosen[: len(layer)]
                np.maximum(some, ahead.take(layer, axis=0), out=some)
            np.maximum(throws.weights @ chosen, ahead[:dice], out=ahead[:dice])
        chances: Floats = best[dice - 1] + farkle
        return chances

    def _banks(self, table: Floats, edge: float, mine: Ints, theirs: Ints) -> Floats:
        rules, size = self.rules, self.size
        points = np.arange(size - mine.min() + _PAST_TARGET + self.throws.longest)[:, None]
        totals = mine + points
        need = size - theirs if rules.ending == "overtime_on_two" else totals + 1 - theirs
        loss = {"first": 0, "highest": 1}.get(rules.ending, 1 - edge)
        closing = 1 - loss * self._reach(need, rules.dice)
        banks = np.where(totals < size, 1 - table[theirs, np.minimum(totals, size - 1)], closing)
        # Without penalties, a player has opened exactly when they have points.
        least = np.where(mine > 0, smallest_bank(rules, True), smallest_bank(rules, False))
        return np.where(points < least, FORBIDDEN, banks)


def residual(rules: Rules, table: Floats) -> float:
    """How far the worst entry of a table is from satisfying its equation."""
    equations = Equations(rules)
    size = equations.size
    edge, theirs = table[size // 2, size // 2], np.arange(size)
    rows = [
        equations.turns(table, edge, np.full(size, mine), theirs, 1 - table[:, mine])
        for mine in range(size)
    ]
    return float(np.abs(np.array(rows) - table).max())


def solve(rules: Rules, progress: Progress = lambda done: None) -> Floats:
    equations = Equations(rules)
    edge = _overtime_edge(equations) if rules.ending.startswith("overtime") else 0.5
    return _sweep(equations, edge, 0, progress)


def _overtime_edge(equations: Equations) -> float:
    """Overtime restarts at half the target, so that entry is a fixed point: the secant finds it."""
    half = equations.size // 2

    def miss(edge: float) -> float:
        return float(_sweep(equations, edge, half, lambda done: None)[half, half]) - edge

    before, missed = 0.5, miss(0.5)
    edge = before + missed
    for _ in range(_MOST_STEPS):
        if abs(misses := miss(edge)) < 10 * _TOLERANCE:
            return edge
        before, missed, edge = edge, misses, edge - misses * (edge - before) / (misses - missed)
    raise ArithmeticError("The chance in overtime does not settle.")


def _sweep(equations: Equations, edge: float, lowest: int, progress: Progress) -> Floats:
    top = equations.size - 1
    table = np.full((top + 1, top + 1), 0.5)
    slopes = np.full_like(table, 0.2)
    for total in range(2 * top, 2 * lowest - 1, -1):
        mine = np.arange(max(lowest, total - top), min(top, total - lowest) + 1)
        theirs = total - mine
        near = np.minimum(mine + 1, top), np.minimum(theirs + 1, top)
        table[mine, theirs], slopes[mine, theirs] = _settle(
            equations, table, edge, mine, theirs, table[near], slopes[near]
        )
        progress(len(mine))
    return table


def _settle(
    equations: Equations,
    table: Floats,
    edge: float,
    mine: Ints,
    theirs: Ints,
    guess: Floats,
    slope: Floats,
) -> tuple[Floats, Floats]:
    """Solves one sum of scores. Reversing an array swaps the players.

    A turn's worth is piecewise linear in the worth of a farkle, so each step solves the two
    lines of a pair, and then corrects their slopes by the secant.
    """
    farkle = 1 - guess[::-1]
    chance = equations.turns(table, edge, mine, theirs, farkle)
    for _ in range(_MOST_STEPS):
        miss = 1 - chance[::-1] - farkle
        step = (miss - slope[::-1] * miss[::-1]) / (1 - slope * slope[::-1])
        moving = np.abs(step) > _TOLERANCE
        if not moving.any():
            return chance + slope * step, slope
        farkle, before = farkle + step, chance
        chance = before + slope * step
        chance[moving] = equations.turns(table, edge, mine[moving], theirs[moving], farkle[moving])
        slope[moving] = np.clip((chance - before)[moving] / step[moving], 0, 0.9999)
    raise ArithmeticError(f"The scores that add up to {mine[0] + theirs[0]} do not settle.")
