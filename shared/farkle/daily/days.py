"""A day is the player's own date. Each lasts 50 hours, from the first time zone to the last."""

from datetime import UTC, date, datetime, time

from farkle.rules.refusals import Refusal
from farkle.text import tidy

Day = date
"""For the pure packages that may not import `datetime`, since it can read the clock."""

_HOUR_MS = 3_600_000
_FIRST_ZONE, _LAST_ZONE = 14, -12


def read_day(typed: str) -> date:
    try:
        return date.fromisoformat(tidy(typed))
    except ValueError:
        raise Refusal("A day is written as 2027-01-02.", "bad_message") from None


def begins(day: date) -> int:
    return _midnight(day) - _FIRST_ZONE * _HOUR_MS


def ends(day: date) -> int:
    """When it is over everywhere, and its dice are no longer a secret."""
    return _midnight(day) + (24 - _LAST_ZONE) * _HOUR_MS


def require_today(day: date, now: int) -> None:
    if not begins(day) <= now < ends(day):
        raise Refusal(f"It is not {day} anywhere on Earth. Check your device's date.", "not_today")


def _midnight(day: date) -> int:
    return int(datetime.combine(day, time(), UTC).timestamp()) * 1000
