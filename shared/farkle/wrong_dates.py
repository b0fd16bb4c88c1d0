"""Finds the dates that were made while the machine's clock was wrong, and moves them into line.

The *lead* is how far the calendar is ahead of open time. It grows while the tavern is off, and with
a right clock it never falls. So where it fell, the clock was either ahead before or behind after.
Which it was may only show later, so dates are mended as they are shown, and never rewritten.
"""

from collections.abc import Sequence
from typing import NamedTuple

_DAY_MS = 86_400_000
_NEAR_ENOUGH_MS = 60_000
_AFTER_CLOSING_MS = 3000
"""A service learns that a period has ended only when it next asks the time."""


class OpenPeriod(NamedTuple):
    """The tavern was open from this open time on, with the calendar so far ahead of it."""

    opened: int
    lead: int


class _Span(NamedTuple):
    first: int
    last: int
    error: int


class WrongDates:
    def __init__(self, periods: Sequence[OpenPeriod]) -> None:
        leads = _true_leads(periods)
        spans = [
            _Span(one.opened + one.lead, following.opened + one.lead, one.lead - lead)
            for one, following, lead in zip(periods, periods[1:], leads, strict=False)
        ]
        self._wrong = [span for span in spans if abs(span.error) > _NEAR_ENOUGH_MS]
        self._right = [span for span in spans if abs(span.error) <= _NEAR_ENOUGH_MS]
        self._open_since = sum(periods[-1]) if periods else 0

    def shown_date(self, date: int, today: int) -> int:
        """A date at which the tavern really was open is left alone."""
        for span in reversed(self._wrong):
            if span.first <= date <= span.last + _AFTER_CLOSING_MS:
                really_open = self._open_since <= date <= today + _AFTER_CLOSING_MS or any(
                    right.first <= date <= right.last for right in self._right
                )
                return date if really_open else min(date, span.last) - span.error
        return date


def _true_leads(periods: Sequence[OpenPeriod]) -> list[int]:
    """The present clock is believed. Otherwise the side of a fall with fewer days is wrong."""
    leads = [period.lead for period in periods]

    def days(first: int, end: int) -> int:
        return (periods[end].opened + periods[end - 1].lead - sum(periods[first])) // _DAY_MS

    for at in range(1, len(leads)):
        high, low = leads[at - 1], leads[at]
        if low >= high - _NEAR_ENOUGH_MS:
            continue
        rose = next(each for each in range(at) if leads[each] > low + _NEAR_ENOUGH_MS)
        back = [each for each in range(at, len(leads)) if leads[each] >= high - _NEAR_ENOUGH_MS]
        if len(leads) - 1 in back and days(at, back[0]) <= days(rose, at):
            leads[at : back[0]] = [high] * (back[0] - at)
        else:
            leads[rose:at] = [low] * (at - rose)
    return leads
