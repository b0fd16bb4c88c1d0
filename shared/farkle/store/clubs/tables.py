"""A club's open tables. A table may be on another shard, so the list is checked as it is read."""

import asyncio

from farkle.clock import now_ms
from farkle.protocol.club_views import ClubTable
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import ReleaseTable
from farkle.protocol.state import TableState
from farkle.settings import DAY
from farkle.store.clubs.links import shard_of_club
from farkle.store.data.lifetimes import keep_for
from farkle.store.rooms.public import table_state
from farkle.store.store import Store
from farkle.timeouts import in_ms

_OPENING_MS = 60_000
"""A table is noted before it is opened, so for this long one that isn't there stays noted."""
_KEPT_S = 366 * DAY


async def note_table(store: Store, tag: str, code: str) -> None:
    shard = shard_of_club(store, tag)
    key = shard.keys.club_tables(tag)
    writes = [("ZADD", key, now_ms(), code), keep_for(shard.keys, key, in_ms(_KEPT_S))]
    await shard.link.call_all([("MULTI",), *writes, ("EXEC",)])


async def open_tables(store: Store, tag: str) -> list[ClubTable]:
    """Newest first."""
    shard = shard_of_club(store, tag)
    key = shard.keys.club_tables(tag)
    noted = await shard.link.call("ZRANGE", key, 0, -1, "REV", "WITHSCORES")
    states = await asyncio.gather(*(table_state(store, code.decode()) for code, _ in noted))
    tables = []
    for (code, at), state in zip(noted, states, strict=True):
        if state and state.club_tag == tag:
            tables.append(_shown(code.decode(), state))
        elif now_ms() - at > _OPENING_MS:
            shard.link.try_to("ZREM", key, code)
    return tables


async def release_tables(store: Store, tag: str, tables: list[ClubTable]) -> None:
    for table in tables:
        await store.shard_of(table.room).submit(
            "lobby", Request(Address.room(table.room), ReleaseTable(tag=tag))
        )


def _shown(code: str, state: TableState) -> ClubTable:
    seats = state.seated
    attended = any(seat.connected and not seat.bot for seat in seats)
    return ClubTable(
        room=code,
        players=[seat.name for seat in seats],
        scores=[seat.score for seat in seats],
        members=[seat.member for seat in seats if seat.member],
        playing=bool(state.waiting_for),
        deserted=not (attended or state.watchers) or None,
        real_dice=state.real_dice,
    )
