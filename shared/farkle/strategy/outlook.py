"""One turn, played out in full against what each of its endings is worth."""

from functools import lru_cache
from typing import Protocol

import numpy as np

from farkle.rules.lines import POINT
from farkle.strategy.chances.alone import FewestTurns, MostPoints
from farkle.strategy.chances.counted_turns import BestScore
from farkle.strategy.chances.model import Model, model_for
from farkle.strategy.chances.standing import Standing
from farkle.strategy.charms.plan import CharmedPlan
from farkle.strategy.charms.worths import after_bank, credited
from farkle.strategy.turns.plan import FORBIDDEN, TurnPlan
from farkle.strategy.turns.solo import smallest_bank
from farkle.strategy.turns.throws import Floats, Ints

_STRIDE = 64
_ESTIMATE_ROWS = 224


class Goal(Protocol):
    """What the endings of a turn are worth to the mover."""

    def is_exact(self, standing: Standing) -> bool: ...

    def after_bank(self, standing: Standing, points: Ints) -> Floats:
        """By the points banked, and then by the number of dice left."""

    def after_farkle(self, standing: Standing) -> float: ...

    def after_instant_win(self, standing: Standing) -> float: ...


class Outlook:
    """One turn's plan, from `base` points on. Turn points are unbounded, and a plan is not."""

    def __init__(
        self, model: Model, standing: Standing, base: int, goal: Goal | None = None
    ) -> None:
        self.standing, self.base = standing, base
        self.goal = goal = goal or goal_of(model, standing)
        self.is_exact = goal.is_exact(standing) and not any(seat.charm for seat in standing.seats)
        rules, (_, _, _, loadout, charm, uses) = model.rules, standing.seats[0]
        thrower = model.thrower(loadout, charm)
        one_throw = rules.one_last_throw and standing.owed is not None
        self.throws = throws = thrower.last_throw.throws if one_throw else thrower.throws
        far = self.is_exact or standing.owed is not None
        rows = thrower.reach.farthest if far else _ESTIMATE_ROWS
        if thrower is not model.plain:  # its reach ends near the target, however near that is
            rows = thrower.reach.farthest + _STRIDE
        points = base + np.arange(rows + throws.longest)
        bank = after_bank(model, standing, points, goal.after_bank).take(throws.sizes - 1, axis=1)
        least, room = smallest_bank(rules, standing.seats[0].opened), room_in(standing)
        if room is not None:  # a keep that passes the target is as good as a farkle
            least = min(least, room)
            bank[points > room] = FORBIDDEN
        bank[points < least] = FORBIDDEN
        farkle = goal.after_farkle(credited(model, standing, mover_too=True))
        must_roll, victory = rules.hot_dice == "must", goal.after_instant_win(standing)
        if not (charm and uses):
            exactly = None if room is None else room - base
            self.plan = TurnPlan(
                throws, bank, farkle, must_roll, victory, exactly, one_throw=one_throw
            )
            return
        spent, with_bonus = standing.with_a_use_fewer(), bank
        if charm.effect == "bonus":
            richer = points + points * charm.percent // 100
            with_bonus = after_bank(model, spent, richer, goal.after_bank).take(
                throws.sizes - 1, axis=1
            )
            with_bonus[points < least] = FORBIDDEN
        after = outlook_at(spent, base * POINT).plan
        self.plan = CharmedPlan(
            charm, after, bank, with_bonus, farkle, must_roll, victory, one_throw
        )

    def others(self, win: float) -> tuple[float, ...]:
        """The others' chances, from mixing a farkle with the smallest bank that is worth `win`."""
        if not isinstance(self.goal, Model | BestScore):
            return ()
        if len(self.standing.seats) == 2:
            return (1 - win,)
        banks = self.plan.bank[:, 0]
        enough = self.base + int(np.argmax(banks >= min(win, banks.max())))
        low, high = (self.goal.everyone_after(self.standing, points) for points in (0, enough))
        share = np.clip((win - low[0]) / max(high[0] - low[0], 1e-12), 0, 1)
        others = (low + share * (high - low))[1:] + 1e-15
        return tuple(map(as_chance, others * (1 - win) / others.sum()))


def goal_of(model: Model, standing: Standing) -> Goal:
    if len(standing.seats) == 1:
        return MostPoints(model) if model.rules.turns else FewestTurns(model)
    return BestScore(model) if model.rules.turns else model


def room_in(standing: Standing) -> int | None:
    """Under `exact`, the most that the mover's turn may be worth, in units of `POINT`."""
    ceiling = standing.rules.ceiling
    return (ceiling - standing.seats[0].score) // POINT if ceiling else None


def as_chance(worth: float) -> float:
    """Beyond twelve digits, a difference between two moves is rounding."""
    return min(max(round(float(worth), 12), 0.0), 1.0)


def outlook_at(standing: Standing, points: int) -> Outlook:
    is_large = standing.seats[0].loadout or standing.rules.extend_triples
    kept = _large_outlook_from if is_large else outlook_from
    return kept(model_for(standing.rules), standing, points // POINT // _STRIDE * _STRIDE)


# Kept for the rest of the turn. A model that gains a table is a new one, and so a new key.
outlook_from = lru_cache(maxsize=512)(Outlook)
_large_outlook_from = lru_cache(maxsize=96)(Outlook)  # each can be ten times the size
