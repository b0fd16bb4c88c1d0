"""A room's fields in its hash. To change their meaning, raise ROOM_FORMAT and migrate here."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from farkle.games.kind import GameKind
from farkle.games.registry import kinds
from farkle.room.match import Match, Room
from farkle.room.roster import Roster
from farkle.store.data.documents import TooNew, from_document, to_document
from farkle.store.rooms.format_1 import split_room
from farkle.store.rooms.format_2 import with_whose_seats
from farkle.store.shard import Shard

ROOM_FORMAT = b"3"
FORMAT_1_FIELD = b"room"
ROOM_FIELDS = (b"roster", b"match", FORMAT_1_FIELD)


def encode_roster(roster: Roster) -> bytes:
    return b"%s %s" % (ROOM_FORMAT, to_document(roster, Roster))


def encode_match(match: Match[GameKind]) -> bytes:
    kind = match.game.kind
    return b"%s %s %s" % (ROOM_FORMAT, kind.encode(), to_document(match, _shape_of(kind)))


def read_room(fields: Mapping[bytes, bytes]) -> Room:
    """Raises `TooNew`, or another ValueError if the room is damaged."""
    if b"roster" in fields and b"match" in fields:
        version, roster = _split(fields[b"roster"], 2, 3)
        kind, _, match = _split(fields[b"match"], 2, 3)[1].partition(b" ")
    elif FORMAT_1_FIELD in fields:
        version, room = _split(fields[FORMAT_1_FIELD], 1)
        roster, kind, match = split_room(room)
    else:
        raise TooNew("a room with neither a roster nor a match")
    read = from_document(roster, Roster)
    return Room(
        read if version == 3 else with_whose_seats(read),
        from_document(match, _shape_of(kind.decode())),
    )


async def load_room(shard: Shard, code: str) -> Room | None:
    """For whoever only looks at it. Workers have their cache."""
    values = await shard.link.call("HMGET", shard.keys.room(code), *ROOM_FIELDS)
    fields = {name: value for name, value in zip(ROOM_FIELDS, values, strict=True) if value}
    return read_room(fields) if fields else None


def _split(stored: bytes, *known: int) -> tuple[int, bytes]:
    """A field's format, and its body."""
    version, _, body = stored.partition(b" ")
    if int(version) not in known:
        raise TooNew(f"room format {int(version)}")
    return int(version), body


@cache
def _shape_of(kind: str) -> type[Match[GameKind]]:
    if kind not in kinds():
        raise TooNew(f"a game of {kind}")
    return cast(type[Match[GameKind]], cast(Any, Match)[kinds()[kind]])
