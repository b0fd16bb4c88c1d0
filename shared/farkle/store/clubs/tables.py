"""A club's open tables, as its page shows them."""

import asyncio

from farkle.protocol.club_views import ClubTable
from farkle.protocol.state import TableState
from farkle.store.clubs.links import shard_of_club
from farkle.store.rooms.public import table_state
from farkle.store.store import Store


async def open_tables(store: Store, tag: str) -> list[ClubTable]:
    """Newest first."""
    return await tables_among(store, tag, await table_codes(store, tag))


async def table_codes(store: Store, tag: str) -> list[str]:
    """With any that are about to open, or have just closed."""
    shard = shard_of_club(store, tag)
    listed: bytes | None = await shard.link.call("HGET", shard.keys.club(tag), "tables")
    return (listed or b"").decode().split()[::-1]


async def tables_among(store: Store, tag: str, codes: list[str]) -> list[ClubTable]:
    states = await asyncio.gather(*(table_state(store, code) for code in codes))
    pairs = zip(codes, states, strict=True)
    return [_shown(code, state) for code, state in pairs if state and state.club_tag == tag]


def _shown(code: str, state: TableState) -> ClubTable:
    seats = state.seated
    attended = any(seat.connected and not seat.bot for seat in seats)
    watched = any(not watcher.away for watcher in state.watchers or ())
    return ClubTable(
        room=code,
        players=[seat.name for seat in seats],
        scores=[seat.score for seat in seats],
        members=[seat.member for seat in seats if seat.member],
        playing=bool(state.waiting_for),
        deserted=not (attended or watched) or None,
        real_dice=state.real_dice,
    )
