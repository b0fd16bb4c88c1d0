"""Which tables have lately been costly to answer, and so must keep out of the others' way."""

import time
from collections import deque
from collections.abc import Callable

_REMEMBERED_S = 60
_NOTICED_S = 0.01
"""Nobody feels a wait behind a quicker answer than this, however many there are."""
COSTLY_S = 0.3
"""Half a percent of the time remembered, so that no table delays one hint in a hundred."""


class Costs:
    """The CPU time of slow answers, by table, or by address for positions away from a table."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._by_asker: dict[str, list[float]] = {}
        self._noted: deque[tuple[float, str]] = deque()

    def note(self, asker: str, cpu_s: float) -> None:
        if cpu_s > _NOTICED_S:
            self._by_asker.setdefault(asker, []).append(cpu_s)
            self._noted.append((self._clock(), asker))

    def is_costly(self, asker: str) -> bool:
        self._forget_before(self._clock() - _REMEMBERED_S)
        return sum(self._by_asker.get(asker, ())) >= COSTLY_S

    def _forget_before(self, moment: float) -> None:
        while self._noted and self._noted[0][0] <= moment:
            _, asker = self._noted.popleft()
            del self._by_asker[asker][0]
            if not self._by_asker[asker]:
                del self._by_asker[asker]
