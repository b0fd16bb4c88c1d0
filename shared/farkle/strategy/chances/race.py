"""The estimate: each player races to the target alone, and the first to arrive wins."""

from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np

from farkle.rules import Rules
from farkle.rules.lines import POINT
from farkle.strategy.budget import check_budget
from farkle.strategy.turns.solo import Greed, Reach, smallest_bank, units
from farkle.strategy.turns.throws import Floats, Ints

_MOST_TURNS = 96
_BELOW_ZERO = 40
_UNFINISHED = 1e-5
_OVERTAKEN = {
    "first": 0.0,
    "overtime": 0.3,
    "overtime_on_two": 0.5,
    "highest": 0.45,
    "unbeaten": 0.45,
}
"""How often a closer loses to one who arrives in the last round; roughly fitted to the tables."""
_BY_ONE_THROW = 0.4
"""The share of that which is left when a last turn is one throw."""


class Pace:
    """Holds, by the points still needed, the chance of not having arrived after each turn."""

    def __init__(self, rules: Rules, reach: Reach, greed: dict[bool, Greed]) -> None:
        self._target = rules.target
        self.mean_turn = float(greed[True].banks @ np.arange(len(greed[True].banks))) * POINT
        self._farthest = int(units(rules.target)) + (_BELOW_ZERO if rules.farkle_penalty else 0)
        needs = np.arange(self._farthest + 1)
        farkle = float(greed[True].banks[0])
        self._handicaps = [round(rules.farkle_penalty * share) for share in (0, farkle**2, farkle)]

        penalty = rules.farkle_penalty // POINT if rules.every_farkle else 0
        lowest = units(rules.target) if rules.floor and penalty else self._farthest
        set_back = np.minimum(needs + penalty, lowest)

        arrive = {
            opened: reach(np.maximum(needs, smallest_bank(rules, opened))) for opened in greed
        }
        racing = {opened: [np.ones(len(needs)), (needs > 0) * 1.0] for opened in greed}
        while len(racing[True]) < _MOST_TURNS and racing[False][-1][-1] > _UNFINISHED:
            on = racing[True][-1]
            for opened, turns in racing.items():
                banks = greed[opened].banks
                short = np.convolve(banks[: len(needs)], on)[: len(needs)]
                short += banks[0] * (turns[-1][set_back] - on)
                mass = np.cumsum(banks).take(needs - 1, mode="clip")
                turns.append((needs > 0) * (1 - arrive[opened]) * short / np.maximum(mass, 1e-300))

        self.turns = len(racing[True])
        overtaken = _OVERTAKEN[rules.ending] * (_BY_ONE_THROW if rules.one_last_throw else 1)
        self._arrives: dict[bool, Floats] = {}
        self._behind: dict[bool, Floats] = {}
        for opened in {True, not rules.opening}:
            on = np.column_stack([*racing[opened], racing[opened][-1]])
            self._arrives[opened] = on[:, 1:-2] - on[:, 2:-1]
            near = on[:, :-2] + on[:, 2:]
            self._behind[opened] = (1 - 2 * overtaken) * on[:, 1:-1] + overtaken * near

    @property
    def nbytes(self) -> int:
        return sum(part.nbytes for part in (*self._arrives.values(), *self._behind.values()))

    def is_short(self, runner: "Runner") -> Floats:
        return np.where(np.asarray(runner.score) < self._target, 1.0, 0.0)

    def of(self, runner: "Runner") -> tuple[Floats, Floats]:
        """By turn, the chance of arriving in it, and that of being no threat to one who does."""
        handicap = self._handicaps[runner.farkles] // POINT
        need = units(self._target - runner.score) + handicap
        row = np.minimum(np.maximum(need, 0), self._farthest)
        return self._arrives[runner.opened][row], self._behind[runner.opened][row]


class Runner(NamedTuple):
    score: Ints | int
    opened: bool
    farkles: int
    pace: Pace

    def turns_to_go(self) -> Floats:
        """On average. A race that outlasts the table is taken to end there."""
        arrives, _ = self.pace.of(self)
        turns: Floats = 1 + (1 - arrives.cumsum(axis=-1)).sum(axis=-1)
        return turns * self.pace.is_short(self)


def chance(runners: Sequence[Runner], place: int) -> Floats:
    return chances(runners, [place])[0]


def chances(runners: Sequence[Runner], places: Container[int]) -> list[Floats]:
    """The chances of the runners in these places, where the first runner is next to throw."""
    check_budget()
    turns = max(runner.pace.turns for runner in runners)
    # By turn: that nobody seen so far is ahead, that anyone leads, and that each does.
    clear: Floats = np.ones(1)
    anyone: Floats = np.zeros(1)
    leads: list[Floats] = []
    for place, runner in enumerate(runners):
        arrives, behind = runner.pace.of(runner)
        if quicker := turns - runner.pace.turns:
            more = [(0, 0)] * (arrives.ndim - 1) + [(0, quicker)]
            arrives, behind = np.pad(arrives, more), np.pad(behind, more, mode="edge")
        first = arrives * clear
        leads = [lead * behind[..., :-1] for lead in leads] + [first] * (place in places)
        anyone = anyone * behind[..., :-1] + first
        clear = clear * behind[..., 1:]
    # A race that outlasts the table is anyone's. Overtaking is reckoned pair by pair, so with
    # more than two runners the leads add up to less than 1.
    open_race = clear[..., -1]
    total = np.maximum(anyone.sum(axis=-1) + open_race, 1e-300)
    return [(lead.sum(axis=-1) + open_race / len(runners)) / total for lead in leads]
