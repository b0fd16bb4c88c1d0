"""The tavern's time, as the wire gives it."""

import time

_NS_PER_MS = 1_000_000


class SteadyClock:
    """The wall clock, except that when that is set back, this one keeps counting.

    Deadlines are absolute times, so a step back would hold up every one of them for as long.
    store/services/shared_time.py keeps the services' clocks together, also across a restart.
    """

    def __init__(self) -> None:
        self._offset_ns = time.time_ns() - time.monotonic_ns()
        self.ahead_of_redis_ms = 0

    def now_ms(self) -> int:
        wall, steady = time.time_ns(), time.monotonic_ns()
        self._offset_ns = max(self._offset_ns, wall - steady)
        return (steady + self._offset_ns) // _NS_PER_MS

    def catch_up_with(self, other_ms: int) -> None:
        self._offset_ns = max(self._offset_ns, other_ms * _NS_PER_MS - time.monotonic_ns())


CLOCK = SteadyClock()


def now_ms() -> int:
    """Open time, for deadlines and lifetimes. It is no date."""
    return CLOCK.now_ms()


def date_of(open_ms: int) -> int:
    """When a moment of open time falls by the calendar, in Unix milliseconds."""
    return open_ms


def calendar_ms() -> int:
    """Today's date, for people to read. It may jump either way, so nothing is timed by it."""
    return date_of(now_ms())


def righted(date: int) -> int:
    """A stored date as it should be shown, since the clock may have been wrong when it was made."""
    return date


def entry_age_ms(entry_id: bytes) -> int:
    """How long ago a stream entry was added. Its id has the time by Redis's own clock."""
    return max(0, now_ms() - CLOCK.ahead_of_redis_ms - int(entry_id.partition(b"-")[0]))
