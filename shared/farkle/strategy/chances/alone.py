"""What the end of a turn is worth to someone who plays alone, and so is sure to win."""

from functools import lru_cache

import numpy as np

from farkle.rules import Rules
from farkle.rules.lines import POINT
from farkle.strategy.chances.model import Model, model_for
from farkle.strategy.chances.standing import Seat, Standing
from farkle.strategy.chances.thrower import is_plain
from farkle.strategy.turns.plan import TurnPlan
from farkle.strategy.turns.solo import points_banked, smallest_bank
from farkle.strategy.turns.throws import Floats, Hand, Ints

_FAR_FROM_ZERO = 10**6


class MostPoints:
    """With a fixed number of turns, the worth is the mean final score."""

    def __init__(self, model: Model) -> None:
        self._model, self._rules = model, model.rules

    def is_exact(self, standing: Standing) -> bool:
        """Later turns are reckoned as if the score were too high for a penalty to reach 0."""
        rules = self._rules
        minds_zero = rules.farkle_penalty and (rules.floor or rules.reopen)
        plain = is_plain(standing.seats[0].loadout)
        return plain and self._model.plain.reach.is_complete and not minds_zero

    def after_farkle(self, standing: Standing) -> float:
        seat = standing.seats[0].farkled(self._rules)
        return seat.score + self._to_come(standing, seat.opened, seat.farkles)

    def after_bank(self, standing: Standing, points: Ints) -> Floats:
        final = standing.seats[0].score + points * POINT + self._to_come(standing, True, 0)
        return np.repeat(final[:, None].astype(float), self._rules.dice, axis=1)

    def after_instant_win(self, standing: Standing) -> float:
        return standing.seats[0].score

    def _to_come(self, standing: Standing, opened: bool, farkles: int) -> float:
        loadout, turns = standing.seats[0].loadout, standing.turns_left[0] - 1
        return _mean_of_turns(self._rules, loadout, turns, opened, farkles)


class FewestTurns:
    """With a target, the worth is minus the mean number of turns, this one included."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def is_exact(self, standing: Standing) -> bool:
        return False

    def after_farkle(self, standing: Standing) -> float:
        return -1 - float(self._model.farkled(standing).turns_to_go()[0])

    def after_bank(self, standing: Standing, points: Ints) -> Floats:
        turns = 1 + self._model.banked(standing.seats[0], points).turns_to_go()
        return np.repeat(-turns[:, None], self._model.rules.dice, axis=1)

    def after_instant_win(self, standing: Standing) -> float:
        return -1


@lru_cache(maxsize=4096)
def _mean_of_turns(rules: Rules, loadout: Hand, turns: int, opened: bool, farkles: int) -> float:
    if not turns:
        return 0.0
    lost = Seat(_FAR_FROM_ZERO, opened, farkles).farkled(rules)
    after_bank = _mean_of_turns(rules, loadout, turns - 1, True, 0)
    after_farkle = _mean_of_turns(rules, loadout, turns - 1, lost.opened, lost.farkles)
    farkle = lost.score - _FAR_FROM_ZERO + after_farkle - after_bank
    # An instant win ends the game, and with it the turns that were to come.
    instant_win = 0.0 if rules.instant_win == "none" else -after_bank
    return after_bank + _mean_of_turn(rules, loadout, opened, farkle, instant_win)


@lru_cache(maxsize=4096)
def _mean_of_turn(
    rules: Rules, loadout: Hand, opened: bool, farkle: float, instant_win: float
) -> float:
    thrower = model_for(rules).thrower(loadout)
    bank = points_banked(thrower.throws, thrower.reach.farthest, smallest_bank(rules, opened))
    plan = TurnPlan(thrower.throws, bank * POINT, farkle, rules.hot_dice == "must", instant_win)
    return float(plan.roll(0)[-1])
