"""A daily game's record holds the day's seed and dice, so it is sealed until that day is over."""

from datetime import date

from pydantic_core import from_json

from farkle.clock import calendar_ms
from farkle.daily.days import ends
from farkle.rules.refusals import Refusal


def sealed_until(record: bytes) -> int | None:
    """Of a record, or of its first entry. None if anyone may read it."""
    day = from_json(record).get("daily")
    until = ends(date.fromisoformat(day)) if day else 0
    return until if calendar_ms() < until else None


def sealed() -> Refusal:
    message = "Others may still play these dice. The game opens once its day is over everywhere."
    return Refusal(message, "sealed")
