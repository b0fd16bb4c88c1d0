"""What one turn can achieve when the other players are ignored."""

import numpy as np

from farkle.rules import Rules
from farkle.rules.lines import POINT
from farkle.strategy.turns.plan import FORBIDDEN, TurnPlan
from farkle.strategy.turns.throws import AnyThrows, Floats, Ints

_FARTHEST = (600, 1200, 2400)
"""How far a turn is followed: 30,000 points, or more where house rules make that too likely."""
_TOO_RARE = 1e-7
_GREEDIEST = 320


def units(points: Ints | int) -> Ints:
    """Points in units of 50, rounded up: a house target need not be a multiple."""
    rounded: Ints = -(-np.asarray(points) // POINT)
    return rounded


def smallest_bank(rules: Rules, opened: bool) -> int:
    return max(rules.min_bank, 0 if opened else rules.opening, POINT) // POINT


class Reach:
    """The best chance of banking at least so many more points in this turn."""

    def __init__(
        self, rules: Rules, throws: AnyThrows, at_most: int | None = None, one_throw: bool = False
    ) -> None:
        self.throws, must_roll = throws, rules.hot_dice == "must"
        for farthest in (at_most,) if at_most else _FARTHEST:
            bank = np.zeros((farthest + throws.longest, throws.columns))
            bank[farthest:] = 1
            plan = TurnPlan(throws, bank, 0, must_roll, remember=True, one_throw=one_throw)
            self.farthest = farthest
            self.is_complete = bool(plan.roll(0)[-1] < _TOO_RARE)
            """Whether turns that go past `farthest` are too rare to matter."""
            if self.is_complete:
                break
        rows = [plan.roll(farthest - need) for need in range(1, farthest + 1)]
        self._chances = np.array([rows[0], *rows, np.zeros(throws.columns)])

    def __call__(self, need: Ints, column: int = -1) -> Floats:
        chances: Floats = self._chances[:, column].take(need, mode="clip")
        return chances


class Greed:
    """The way to play a turn that banks the most points on average."""

    def __init__(
        self, rules: Rules, throws: AnyThrows, opened: bool, at_most: int | None = None
    ) -> None:
        rows = min(at_most or _GREEDIEST, _GREEDIEST)
        bank = points_banked(throws, rows, smallest_bank(rules, opened))
        plan = TurnPlan(throws, bank, 0, rules.hot_dice == "must", remember=True)
        self.banks = plan.banks()
        """The chance of each outcome of a turn; a farkle is 0."""
        self._rolls = np.array([plan.roll(points) for points in range(rows)])
        self._risk = throws.risk

    def roll(self, points: Ints, column: int) -> Floats:
        """The average bank that follows a throw with these points at stake."""
        beyond = np.maximum(points - (len(self._rolls) - 1), 0) * (1 - self._risk[column])
        average: Floats = self._rolls[:, column].take(points, mode="clip") + beyond
        return average


def points_banked(throws: AnyThrows, rows: int, least: int) -> Floats:
    """For a `TurnPlan` in which a bank is worth just its points."""
    bank = np.repeat(np.arange(rows + throws.longest, dtype=float)[:, None], throws.columns, axis=1)
    bank[:least] = FORBIDDEN
    return bank
