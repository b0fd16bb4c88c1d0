"""How long a token, and its player's profile and lists, outlast their last use."""

from typing import NamedTuple

from farkle.settings import DAY, Settings
from farkle.timeouts import in_ms

_OUTLIVES_A_GAME_BY = 4  # others can keep a room alive while its player is away
_OUTLIVES_A_PATIENT_TABLE_BY = 2


class Lifetimes(NamedTuple):
    """In milliseconds of open time."""

    unused: int
    """For a player who has never come to a table."""
    seated: int
    profile: int
    """For a player who has a profile or a club."""


def lifetimes(settings: Settings) -> Lifetimes:
    seated = _OUTLIVES_A_GAME_BY * max(settings.game_ttl, settings.lobby_ttl)
    patient = min(_OUTLIVES_A_PATIENT_TABLE_BY * settings.patient_ttl, settings.profile_ttl)
    seated = max(seated, patient)
    seconds = min(seated, DAY), seated, max(seated, settings.profile_ttl)
    return Lifetimes(*map(in_ms, seconds))
