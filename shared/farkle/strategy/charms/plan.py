"""A turn's plan for a player who may yet use a charm, and then goes on by another plan."""

import numpy as np

from farkle.rules import Charm
from farkle.strategy.charms.rescue import rescues
from farkle.strategy.turns.loaded_throws import LoadedThrows
from farkle.strategy.turns.plan import TurnPlan
from farkle.strategy.turns.throws import Floats


class CharmedPlan(TurnPlan):
    """`spent` is the plan with one use fewer, whose rows and columns are the same."""

    def __init__(
        self,
        charm: Charm,
        spent: TurnPlan,
        bank: Floats,
        with_bonus: Floats,
        farkle: float,
        must_roll: bool,
        victory: float,
        one_throw: bool,
    ) -> None:
        self.charm, self.spent, throws = charm, spent, spent.throws
        self._cost = farkle - spent.farkle
        self._doubled = throws.choices + throws.choices // throws.columns * throws.columns
        if charm.dice:
            assert isinstance(throws, LoadedThrows)
            self._rescues, self._column_of = rescues(throws, charm), throws.column_of
        best = np.maximum(bank, with_bonus)
        super().__init__(throws, best, farkle, must_roll, victory, None, True, one_throw)
        self.bank = bank

    def saving(self, points: int) -> Floats:
        """By column, what saving the throws with nothing to keep adds to the worth of a roll."""
        throws, spent = self.throws, self.spent
        if self.charm.effect == "second_chance":
            gain = throws.risk * (spent.roll(points) - spent.farkle)
        elif self.charm.dice:
            by_kind = spent.best_by_kind(points) - spent.farkle
            gain = np.asarray(np.bincount(self._column_of, self._rescues * by_kind, throws.columns))
        else:
            return np.zeros(throws.columns)
        return np.maximum(gain - throws.risk * self._cost, 0)

    def _least_risk(self, must_roll: bool) -> float:
        return 0.0

    def _gain_of_rolling(self, points: int) -> Floats:
        throws = self.throws
        if self.charm.effect != "double":
            return super()._gain_of_rolling(points) + self.saving(points)
        row = points * throws.columns
        doubled = self.spent._best[row:].take(self._doubled, mode="clip") - self._cost
        reached = np.maximum(self._best[row:].take(throws.choices), doubled)
        return throws.mean(np.maximum.reduceat(reached, throws.starts)) + self._jackpot
