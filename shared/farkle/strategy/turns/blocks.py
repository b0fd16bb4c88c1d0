"""Each kind's best choice, where there are thousands of kinds, as with six different dice.

`np.maximum.reduceat` pays for every kind. Here kinds with about as many choices stand side by side
in one block, whose best are found together, three times as fast.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_HEIGHTS = np.array([1, 3, 5, 7, 9, 12, 16, 19, 26, 31, 35, 63])
"""More blocks would waste fewer places, but each costs a call. Six dice give 63 choices at most."""


class Blocks:
    def __init__(self, choices: NDArray[np.int64], starts: NDArray[np.int64]) -> None:
        lengths = np.diff(starts, append=len(choices))
        heights = _HEIGHTS[np.searchsorted(_HEIGHTS, lengths)]
        self._blocks = []
        for height in np.unique(heights):
            kinds = heights == height
            # A kind with fewer choices repeats its last.
            places = np.minimum(np.arange(height)[:, None], lengths[kinds] - 1)
            self._blocks.append(choices[starts[kinds] + places])
        self._place_of = np.argsort(np.argsort(heights, kind="stable"))

    def best_of_each(self, worths: NDArray[Any]) -> NDArray[Any]:
        best = [worths.take(block).max(axis=0) for block in self._blocks]
        return np.concatenate(best).take(self._place_of)
