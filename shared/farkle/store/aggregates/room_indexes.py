"""The indexes over all rooms, which `farkle.store.rooms.directory` reads."""

from farkle.protocol.encoding import encode
from farkle.room.match import Room
from farkle.room.view import headcount, listing
from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite
from farkle.store.redis.connection import Arg


def index_writes(keys: Keys, before: Room | None, room: Room) -> list[KeyWrite]:
    roster, code = room.roster, room.roster.code
    writes: list[KeyWrite] = []
    if (listed := listing(room)) != (before and listing(before)):
        writes.append(_set_or_delete(keys.listed, code, encode(listed) if listed else None))
    if (count := headcount(room)) != (headcount(before) if before else 0):
        writes.append(_set_or_delete(keys.headcounts, code, count))
    if roster.quick and not roster.closed and len(roster.seats) < room.capacity:
        writes.append(("ZADD", keys.quick, roster.opened, code))
    elif roster.quick:
        writes.append(("ZREM", keys.quick, code))
    return writes


def unindexed(keys: Keys, code: str) -> list[KeyWrite]:
    """For a room that has expired."""
    return [
        ("ZREM", keys.due, code),
        ("ZREM", keys.quick, code),
        ("HDEL", keys.listed, code),
        ("HDEL", keys.headcounts, code),
    ]


def _set_or_delete(key: str, field: str, value: Arg | None) -> KeyWrite:
    return ("HSET", key, field, value) if value else ("HDEL", key, field)
