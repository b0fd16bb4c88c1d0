"""Puts a backup in the place of the data, and brings running services to it."""

import asyncio
import contextlib
from collections.abc import Iterable

from farkle.protocol.internal import Request, Sweep
from farkle.protocol.internal.address import Address
from farkle.store.backup.checking import checked_shard_count, room_in
from farkle.store.backup.items import Item, saved_keys
from farkle.store.backup.staging import Share, replace_keys
from farkle.store.data.entries import add_entry
from farkle.store.data.keys import noun_of
from farkle.store.redis.connection import Command
from farkle.store.redis.errors import StoreError
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.timeouts import TIMEOUTS


async def is_empty(store: Store) -> bool:
    """True when there is no table, record, profile or club to lose."""
    for shard in store.shards:
        if any(noun_of(key) in ("room", "log", "player", "club") for key in await shard.scan()):
            return False
    return True


async def load(store: Store, items: Iterable[Item], replace: bool) -> None:
    """Makes the data what `dump` gave. Running services send every socket to reconnect.

    A backup that is faulty, or that doesn't fit, changes nothing.
    """
    items = list(items)
    count = checked_shard_count(items)
    if not replace and not await is_empty(store):
        raise StoreError("There are tables or records here already.")
    old = {shard.number: await saved_keys(shard) for shard in store.shards}
    store.use_shards(max(count, len(store.shards)))
    shares = [
        Share(
            shard,
            old.get(shard.number, []),
            [item for item in items if item.key.startswith(shard.keys.prefix)],
        )
        for shard in store.shards
    ]
    try:
        await replace_keys(
            [share for share in shares if share.old_keys or share.items],
            store.settings.redis_cluster,
        )
    except StoreError:
        store.use_shards(len(old))
        raise
    store.use_shards(count)
    for share in shares:
        await _wake_rooms(share.shard, share.items)
    await _make_services_start_over(store)


async def _make_services_start_over(store: Store) -> None:
    """Each finds its lease gone and takes a new one, and a gateway then drops its sockets."""
    leases = await store.registry.services()
    for lease in leases:
        await store.registry.give_up(lease)
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(TIMEOUTS.lease):
            while len(await store.registry.services()) < len(leases):
                await asyncio.sleep(0.1)


async def _wake_rooms(shard: Shard, items: list[Item]) -> None:
    """The sockets that a saved room lists are long gone, and the index of deadlines was read
    at another moment than the room was: a tick sets that right."""
    commands: list[Command] = []
    for item in items:
        if noun_of(item.key) == "room":
            roster = room_in(item).roster
            boots = {each.partition(".")[0] for one in roster.members for each in one.sockets}
            sweeps = [Request(Address.room(roster.code), Sweep(boot=boot)) for boot in boots]
            commands += [add_entry(shard.keys.lobby, sweep) for sweep in sweeps]
            commands.append(("ZADD", shard.keys.due, 0, roster.code))
    await shard.link.call_all(commands)
