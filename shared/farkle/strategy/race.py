"""The estimate: each player races to the target alone, and the first to arrive wins."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from farkle.rules import Rules
from farkle.rules.ruleset import POINT
from farkle.strategy.solo import Greed, Reach, smallest_bank, units
from farkle.strategy.throws import Floats, Ints

_MOST_TURNS = 96
_BELOW_ZERO = 40
_UNFINISHED = 1e-5
_OVERTAKEN = {"first": 0.0, "overtime": 0.2, "overtime_on_two": 0.45, "highest": 0.4}
"""How often a closer loses to someone who reaches the target in the last round."""


class Runner(NamedTuple):
    score: Ints | int
    opened: bool
    farkles: int


class Race:
    """Holds, by the points still needed, the chance of not having arrived after each turn."""

    def __init__(self, rules: Rules, reach: Reach, greed: dict[bool, Greed]) -> None:
        self._target = rules.target
        self._farthest = int(units(rules.target)) + (_BELOW_ZERO if rules.farkle_penalty else 0)
        needs = np.arange(self._farthest + 1)
        farkle = float(greed[True].banks[0])
        self._handicaps = [round(rules.farkle_penalty * share) for share in (0, farkle**2, farkle)]

        arrive = {
            opened: reach(np.maximum(needs, smallest_bank(rules, opened)), rules.dice)
            for opened in greed
        }
        racing = {opened: [np.ones(len(needs)), (needs > 0) * 1.0] for opened in greed}
        while len(racing[True]) < _MOST_TURNS and racing[False][-1][-1] > _UNFINISHED:
            on = racing[True][-1]
            for opened, turns in racing.items():
                banks = greed[opened].banks
                short = np.convolve(banks[: len(needs)], on)[: len(needs)]
                short += banks[0] * (turns[-1] - on)
                mass = np.cumsum(banks).take(needs - 1, mode="clip")
                turns.append((needs > 0) * (1 - arrive[opened]) * short / np.maximum(mass, 1e-300))

        overtaken = _OVERTAKEN[rules.ending]
        self._arrives: dict[bool, Floats] = {}
        self._behind: dict[bool, Floats] = {}
        for opened in {True, not rules.opening}:
            on = np.column_stack([*racing[opened], racing[opened][-1]])
            self._arrives[opened] = on[:, 1:-2] - on[:, 2:-1]
            near = on[:, :-2] + on[:, 2:]
            self._behind[opened] = (1 - 2 * overtaken) * on[:, 1:-1] + overtaken * near

    def chance(self, runners: Sequence[Runner], place: int) -> Floats:
        """The chance of one runner, where the first of `runners` is next to throw."""
        rows = [self._row(runner) for runner in runners]
        leading = self._arrives[runners[place].opened][rows[place]]
        undecided: Floats = np.array(1 / len(runners))
        for other, (runner, row) in enumerate(zip(runners, rows, strict=True)):
            behind = self._behind[runner.opened][row]
            undecided = undecided * behind[..., -1]
            if other != place:
                leading = leading * (behind[..., 1:] if other < place else behind[..., :-1])
        chance: Floats = leading.sum(axis=-1) + undecided
        return chance

    def _row(self, runner: Runner) -> Ints:
        handicap = self._handicaps[runner.farkles] // POINT
        need = units(self._target - runner.score) + handicap
        return np.minimum(np.maximum(need, 0), self._farthest)
