"""What an operator does to a running tavern: look at it, and close a table."""

import asyncio
from dataclasses import dataclass

from farkle.protocol.internal import Close, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.state import STATE, TableState
from farkle.store.redis.durability import Durability
from farkle.store.redis.errors import Unavailable
from farkle.store.services.leases import Lease
from farkle.store.store import Store

_CLOSE_S = 5


@dataclass(frozen=True, slots=True)
class TableStatus:
    code: str
    preset: str
    phase: str
    names: list[str]
    connected: int


@dataclass(frozen=True, slots=True)
class Status:
    services: list[Lease]
    shards: int
    lobby_backlog: int
    engine_backlog: int
    records: int
    set_aside: int
    tables: list[TableStatus]
    durability: Durability


async def read_status(store: Store) -> Status:
    totals, tables = [0, 0, 0, 0], []
    for shard in store.shards:
        keys = shard.keys
        counts = await shard.link.call_all(
            [
                ("XLEN", keys.lobby),
                ("XLEN", keys.engine),
                ("ZCARD", keys.records),
                ("LLEN", keys.set_aside),
            ]
        )
        totals = [total + count for total, count in zip(totals, counts, strict=True)]
        codes = [code.decode() for code in await shard.link.call("ZRANGE", keys.due, 0, -1)]
        reads = [("HMGET", keys.room(code), "members", "state") for code in codes]
        for code, (members, state) in zip(codes, await shard.link.call_all(reads), strict=True):
            if members:
                tables.append(_table_status(code, STATE.validate_json(state)))
    lobby, engine, records, set_aside = totals
    services = await store.registry.services()
    durability = await store.durability()
    shards = len(store.shards)
    return Status(services, shards, lobby, engine, records, set_aside, tables, durability)


async def close_table(store: Store, code: str) -> bool:
    """False if there is no such table. Its players are told."""
    shard = store.shard_of(code)
    if not await shard.has_room(code):
        return False
    await shard.submit("lobby", Request(Address.room(code), Close()))
    for _ in range(_CLOSE_S * 20):
        if not await shard.has_room(code):
            return True
        await asyncio.sleep(0.05)
    raise Unavailable("No lobby is running. The table will close when one starts.")


def _table_status(code: str, state: TableState) -> TableStatus:
    connected = sum(seat.connected and not seat.bot for seat in state.seated)
    names = [seat.name for seat in state.seated]
    return TableStatus(code, state.preset, state.phase, names, connected)
