"""How long a room is kept after its last change, in open time."""

from farkle.settings import Settings
from farkle.timeouts import in_ms

_CLOSED_S = 120


def room_ms(settings: Settings, *, closed: bool, in_play: bool, patient: bool) -> int:
    seconds = settings.game_ttl if in_play else settings.lobby_ttl
    if closed:
        return in_ms(min(seconds, _CLOSED_S))
    return in_ms(max(seconds, settings.patient_ttl) if patient else seconds)


def longest_room_ms(settings: Settings) -> int:
    return in_ms(max(settings.game_ttl, settings.lobby_ttl, settings.patient_ttl))
