"""What unspent uses of a charm are worth in later turns, as a head start that is as good."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from farkle.rules import Charm
from farkle.rules.lines import POINT
from farkle.strategy.turns.throws import Ints

Numbers = NDArray[Any] | float

_EACH_FURTHER_USE = 0.7
"""The best moment goes to the first use, so each further one is worth this share of the last."""


class Reserve(NamedTuple):
    charm: Charm
    mean_turn: float
    """Of its wearer's dice."""

    def worth(self, uses: Ints | int, to_go: Numbers) -> Ints:
        """In points, for a player with so many yet to score. Always fewer than those."""
        turns, share = _one_use(self.charm)
        as_many = (1 - _EACH_FURTHER_USE**uses) / (1 - _EACH_FURTHER_USE)
        most = np.maximum(turns * self.mean_turn * as_many, 1e-9)
        worth = -most * np.expm1(-(1 - (1 - share) ** as_many) * np.maximum(to_go, 0) / most)
        points: Ints = (worth // POINT).astype(np.int64) * POINT
        return points

    def pays(self, uses: Ints | int, to_go: Numbers, gain: Numbers) -> Ints:
        """Whether gaining so many points now is as good as keeping a use."""
        spent = gain + self.worth(np.maximum(uses - 1, 0), to_go - gain)
        enough: Ints = np.asarray(spent >= self.worth(uses, to_go))
        return enough


def _one_use(charm: Charm) -> tuple[float, float]:
    """Its worth in mean turns when the end is far, and as a share of the way when it is near.

    These are fitted to what the charms win: `python -m benchmarks.charms`.
    """
    match charm.effect:
        case "bonus":
            return 0.028 * charm.percent, charm.percent / (100 + charm.percent)
        case "double":
            return 2.0, 0.4
        case "turn":
            return 2.2 if charm.faces == (1,) else 1.8, 0.4
        case "rethrow":
            return 0.45 + 0.15 * charm.dice, 0.3
        case _:
            return 0.8, 0.3
