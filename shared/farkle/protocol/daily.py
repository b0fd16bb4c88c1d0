"""The daily game: Ten turns, with the same dice for everyone on this tavern."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyScore:
    name: str
    score: int
    you: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubDay:
    name: str
    scores: list[DailyScore]
    """Of the members who finished in time, best first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyResult:
    game: str
    score: int
    late: bool | None = None
    """It was finished after `ends`, so it counts for no streak, best score or club."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Daily:
    """GET /api/v1/daily/{day}. A profile remembers its latest 14 days."""

    day: date
    ends: int
    """When this day is over everywhere, and its dice can be checked."""
    seed_hash: str
    seed: str | None = None
    """From `ends` on."""
    table: str | None = None
    """Where the asker's game waits to be finished."""
    given_up: bool | None = None
    """The asker left their game, which used up their try."""
    result: DailyResult | None = None
    best_play: int | None = None
    """What the coach scores with these dice, not knowing them beforehand. It is given with a
    `result`, unless the solver is too busy to say."""
    streak: int
    longest_streak: int
    best: int
    """The asker's best score in any daily game."""
    clubs: list[ClubDay]
