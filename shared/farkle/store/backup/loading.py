"""Puts a backup in the place of the data, and brings running services to it."""

import asyncio
import contextlib

from farkle.clock import now_ms
from farkle.protocol.internal import Request, Sweep
from farkle.protocol.internal.address import Address
from farkle.store.backup.checking import Backup
from farkle.store.backup.items import Item
from farkle.store.backup.revocations import Revocations
from farkle.store.backup.staging import replacing
from farkle.store.clubs.memberships import forget_player
from farkle.store.data.entries import add_entry
from farkle.store.data.keys import noun_of
from farkle.store.redis.connection import Command
from farkle.store.redis.errors import StoreError
from farkle.store.rooms.stored import read_room
from farkle.store.services.shared_time import read_time, share_time
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.store.upgrade.format_3 import upgrade
from farkle.timeouts import TIMEOUTS


async def is_empty(store: Store) -> bool:
    """True when there is no table, record, profile or club to lose."""
    for shard in store.shards:
        async for keys in shard.scan_pages():
            if any(noun_of(key) in ("room", "log", "player", "club") for key in keys):
                return False
    return True


async def put_in_place(store: Store, backup: Backup, present: Store | None) -> bool:
    """Running services send every socket to reconnect. A backup that doesn't fit changes nothing.

    `present` holds the data that is being replaced. Returns True if that is the backup's own
    tavern, so that what was revoked since the backup was made has stayed revoked.
    """
    is_same_tavern = present is not None and await _is_same_tavern(present, backup)
    now = max(now_ms(), backup.open_ms)
    deleted, count_before = set[str](), len(store.shards)
    store.use_shards(max(backup.shards, count_before))
    try:
        async with replacing(store) as staging:
            await staging.add_all(_with_receipts_of(now, item) for item in backup.items)
            if present and is_same_tavern:
                revocations = Revocations(present, staging, backup.open_ms)
                await revocations.apply()
                deleted = revocations.deleted_players
    except StoreError:
        store.use_shards(count_before)
        raise
    store.use_shards(backup.shards)
    await upgrade(store)
    await read_time(store.home)
    await share_time(store.shards)  # open time goes on from where the backup left it
    # Before anything is sent to them, since only then do they have the backup's open time.
    await _make_services_start_over(store)
    for player in deleted:
        await forget_player(store, player)
    for shard in store.shards:
        await _wake_rooms(shard)
    return is_same_tavern


def _with_receipts_of(now: int, item: Item) -> Item:
    """Dates the backup's receipts now. A running lobby still has the replaced data's time for a
    moment, so it could drop them as old and then apply a letter twice."""
    if noun_of(item.key) != "receipts":
        return item
    values = list(item.values)
    values[::2] = [b"%d" % now] * (len(values) // 2)
    return item._replace(values=values)


async def _is_same_tavern(present: Store, backup: Backup) -> bool:
    secret = await present.home.link.call("HGET", present.home.keys.meta, "secret")
    alike = (secret, len(present.shards)) == (backup.secret, backup.shards)
    return alike and not await is_empty(present)


async def _make_services_start_over(store: Store) -> None:
    """Each finds its lease gone and takes a new one, and a gateway then drops its sockets."""
    leases = await store.registry.services()
    for lease in leases:
        await store.registry.give_up(lease)
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(TIMEOUTS.lease):
            while len(await store.registry.services()) < len(leases):
                await asyncio.sleep(0.1)


async def _wake_rooms(shard: Shard) -> None:
    """The sockets that a saved room lists are long gone, and a tick renews its deadlines."""
    async for keys in shard.scan_pages(starting="room:"):
        commands: list[Command] = []
        for fields in filter(None, await shard.link.call_all([("HGETALL", key) for key in keys])):
            roster = read_room(fields).roster
            boots = {each.partition(".")[0] for one in roster.members for each in one.sockets}
            sweeps = [Request(Address.room(roster.code), Sweep(boot=boot)) for boot in boots]
            commands += [add_entry(shard.keys.lobby, sweep) for sweep in sweeps]
            commands.append(("ZADD", shard.keys.due, 0, roster.code))
        await shard.link.call_all(commands)
