"""Indexes over all rooms, which commits keep: listed tables, the headcount and quick play."""

from farkle.clock import now_ms
from farkle.ids import random_id
from farkle.protocol.encoding import decode
from farkle.protocol.http import Listing
from farkle.store.redis import scripts
from farkle.store.store import Store

_MOST_LISTED = 50
_UNOPENED_MS = 10_000


async def listed_tables(store: Store) -> list[Listing]:
    """Those that can still be joined come first."""
    tables: list[Listing] = []
    for shard in store.shards:
        some = await shard.link.call("HRANDFIELD", shard.keys.listed, _MOST_LISTED, "WITHVALUES")
        tables += (decode(Listing, listing) for _, listing in some)
    tables.sort(key=lambda table: (table.playing or table.players >= table.seats, table.room))
    return tables[:_MOST_LISTED]


async def headcount(store: Store) -> int:
    """How many are playing the games that the front door counts."""
    total = 0
    for shard in store.shards:
        total += sum(map(int, await shard.link.call("HVALS", shard.keys.headcounts)))
    return total


async def pick_quick_room(store: Store) -> str:
    """Quick-play rooms and their index share the first shard."""
    home, now = store.home, now_ms()
    for proposed in store.codes_for("", random_id()):
        if store.shard_of(proposed) is home and not await home.link.call(
            "EXISTS", home.keys.room(proposed)
        ):
            break
    pick = scripts.pick_quick(
        home.keys.quick, home.keys.due, proposed=proposed, now=now, forget_at=now + _UNOPENED_MS
    )
    code: bytes = await home.link.call(*pick)
    return code.decode()
