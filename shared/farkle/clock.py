"""The tavern's two clocks, in milliseconds.

Open time runs only while the tavern does, and measures deadlines and lifetimes. The calendar gives
the dates that people read. `store/services/shared_time.py` sets both from Redis.
"""

import time

from farkle.wrong_dates import WrongDates

LONGEST_GAP_MS = 3000
"""If no service has asked Redis the time for longer than this, the tavern was off."""


def _wall_ms() -> int:
    return time.time_ns() // 1_000_000


def _steady_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class Clock:
    """Until it is first set, both of its times are this machine's own."""

    def __init__(self) -> None:
        self.lead_ms = 0
        """How far the calendar is ahead of open time. It changes when the tavern reopens."""
        self.dates = WrongDates([])
        self._redis_ahead_ms = 0
        self._start_ms = _wall_ms() - _steady_ms()
        self._latest_ms = 0
        self._stops_at_ms: int | None = None

    @property
    def is_set(self) -> bool:
        return self._stops_at_ms is not None

    def set(self, open_ms: int, date: int) -> None:
        self.lead_ms = date - open_ms
        self._start_ms = open_ms - _steady_ms()
        self._redis_ahead_ms = date - _wall_ms()
        # Without word from Redis nobody can play, so the time stands still.
        self._stops_at_ms = open_ms + LONGEST_GAP_MS
        if open_ms < self._latest_ms - 2 * LONGEST_GAP_MS:  # a backup has been restored
            self._latest_ms = open_ms

    def now_ms(self) -> int:
        counted = self._start_ms + _steady_ms()
        self._latest_ms = max(self._latest_ms, min(counted, self._stops_at_ms or counted))
        return self._latest_ms

    def calendar_ms(self) -> int:
        return _wall_ms() + self._redis_ahead_ms


CLOCK = Clock()


def now_ms() -> int:
    """Open time, for deadlines and lifetimes. `date_of` turns it into a date."""
    return CLOCK.now_ms()


def calendar_ms() -> int:
    """Today's date, for people to read. It may jump either way, so nothing is timed by it."""
    return CLOCK.calendar_ms()


def date_of(open_ms: int) -> int:
    """When a moment of open time falls by the calendar, if the tavern stays open until then."""
    return open_ms + CLOCK.lead_ms


def shown_date(date: int) -> int:
    """A stored date as it should be shown, since the clock may have been wrong when it was made."""
    today = calendar_ms()
    date = CLOCK.dates.shown_date(date, today)
    return today if date > today + LONGEST_GAP_MS else date


def entry_age_ms(entry_id: bytes) -> int:
    """How long ago a stream entry was added. Its id has the time by Redis's own clock."""
    return max(0, calendar_ms() - int(entry_id.partition(b"-")[0]))
