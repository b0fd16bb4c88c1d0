"""The estimate for several players who have a fixed number of turns, after which the best wins.

Each plays for points, which gives their final score a distribution. Only in a last turn, and
knowing the score to beat, does a player try for just enough.
"""

from functools import lru_cache

import numpy as np

from farkle.rules import Rules
from farkle.rules.lines import POINT
from farkle.strategy.budget import check_budget
from farkle.strategy.chances.model import Model, model_for
from farkle.strategy.chances.standing import Seat, Standing
from farkle.strategy.turns.solo import smallest_bank
from farkle.strategy.turns.throws import Floats, Hand, Ints

_TOO_RARE = 1e-9


class BestScore:
    def __init__(self, model: Model) -> None:
        self._rules = model.rules

    def is_exact(self, standing: Standing) -> bool:
        return False

    def after_farkle(self, standing: Standing) -> float:
        return float(self._chance(standing, standing.seats[0].farkled(self._rules), 0)[0])

    def after_bank(self, standing: Standing, points: Ints) -> Floats:
        chances = self._chance(standing, _banked(standing, int(points[0])), 0, len(points))
        return np.repeat(chances[:, None], self._rules.dice, axis=1)

    def after_instant_win(self, standing: Standing) -> float:
        return 1

    def everyone_after(self, standing: Standing, points: int) -> Floats:
        mover = _banked(standing, points) if points else standing.seats[0].farkled(self._rules)
        places = range(len(standing.seats))
        return np.concatenate([self._chance(standing, mover, place) for place in places])

    def _chance(self, standing: Standing, mover: Seat, place: int, more: int = 1) -> Floats:
        """Of the seat in `place` once the mover's turn is over: with its score, with 50 more,
        and so on for `more` scores."""
        seats, left = (mover, *standing.seats[1:]), standing.turns_left
        finishing = sorted(range(len(seats)), key=lambda at: (left[at], at))

        def final(at: int) -> tuple[int, Floats]:
            seat, turns = seats[at], left[at] - (at == 0)
            aims = at == finishing[-1] or max(left) == 1
            gains = _gains(self._rules, seat.loadout, turns, seat.opened, aims)
            return seat.score // POINT - turns * _penalty(self._rules), gains

        lowest, own = final(place)
        scores = lowest + np.arange(len(own) + more - 1)
        holds = np.ones(len(scores))
        for at in set(finishing) - {place}:
            theirs, gains = final(at)
            wins_a_tie = finishing.index(place) < finishing.index(at)
            below = np.concatenate([[0], np.cumsum(gains)])
            holds *= below.take(scores - theirs + wins_a_tie, mode="clip")
        return np.correlate(holds, own).astype(float)


def _banked(standing: Standing, points: int) -> Seat:
    seat = standing.seats[0]
    return seat._replace(score=seat.score + points * POINT, opened=True, farkles=0)


def _penalty(rules: Rules) -> int:
    return rules.farkle_penalty // POINT if rules.every_farkle else 0


@lru_cache(maxsize=1024)
def _gains(rules: Rules, loadout: Hand, turns: int, opened: bool, aims: bool) -> Floats:
    """The chance of each gain in so many turns, counted from that of nothing but farkles."""
    if not turns:
        return np.ones(1)
    thrower = model_for(rules).thrower(loadout)
    turn = thrower.greed[opened].banks
    if aims and turns == 1:
        needs = np.maximum(np.arange(1, thrower.reach.farthest + 1), smallest_bank(rules, opened))
        turn = -np.diff(thrower.reach(needs), prepend=1, append=0)
    banks = np.concatenate([np.zeros(_penalty(rules) + 1), turn[1:]])
    after_bank = np.convolve(banks, _gains(rules, loadout, turns - 1, True, aims))
    check_budget()
    after_farkle = turn[0] * _gains(rules, loadout, turns - 1, opened, aims)
    gains = np.zeros(max(len(after_bank), len(after_farkle)))
    gains[: len(after_bank)] += after_bank
    gains[: len(after_farkle)] += after_farkle
    gains = gains[: np.searchsorted(np.cumsum(gains), 1 - _TOO_RARE) + 1]
    return gains / float(gains.sum())
