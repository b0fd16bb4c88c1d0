"""The lifetimes of a room's keys, which run together."""

from farkle.room.match import Room
from farkle.settings import Settings
from farkle.store.aggregates.room_indexes import unindexed
from farkle.store.data.keys import Keys
from farkle.store.data.lifetimes import drop_lifetime
from farkle.store.data.writes import KeyWrite
from farkle.store.rooms.lifetime import room_ms

_SPARE_MS = 3_600_000
"""The other keys outlast the room's own, since a last move may yet renew the room."""


def room_lifetime_ms(settings: Settings, room: Room) -> int:
    table, in_play = room.roster.settings, room.game.in_play
    patient = table.patient or (table.real_dice and in_play)
    patient = patient and not room.roster.daily  # or one a day would pile up for months
    return room_ms(settings, closed=room.roster.closed, in_play=in_play, patient=patient)


def keep_until(keys: Keys, room: Room, expires: int) -> list[KeyWrite]:
    code, later = room.roster.code, expires + _SPARE_MS
    ends = {keys.room(code): expires, keys.seen(code): later}
    if room.roster.quick:
        ends[keys.updates(code)] = later
    if room.match.game_id and room.game.in_play:
        ends[keys.log(room.match.game_id)] = later
    return [("ZADD", keys.lifetimes, end, key) for key, end in ends.items()]


def removal(keys: Keys, code: str) -> list[KeyWrite]:
    writes = unindexed(keys, code)
    for family in (keys.room, keys.seen, keys.updates, keys.results):
        writes += [("DEL", family(code)), drop_lifetime(keys, family(code))]
    return writes
