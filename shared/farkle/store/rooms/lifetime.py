"""How much open time a room outlasts its last change by."""

from farkle.room.match import Room
from farkle.settings import Settings
from farkle.timeouts import in_ms

_CLOSED_S = 120


def room_lifetime_ms(settings: Settings, room: Room) -> int:
    table, in_play = room.roster.settings, room.game.in_play
    seconds = settings.game_ttl if in_play else settings.lobby_ttl
    if room.roster.closed:
        return in_ms(min(seconds, _CLOSED_S))
    is_patient = table.patient or (table.real_dice and in_play)
    return in_ms(max(seconds, settings.patient_ttl) if is_patient else seconds)


def longest_room_ms(settings: Settings) -> int:
    return in_ms(max(settings.game_ttl, settings.lobby_ttl, settings.patient_ttl))
