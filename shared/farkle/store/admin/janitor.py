"""The lobby's housekeeping: dead gateways' sockets, what has outlived its time, idle consumers."""

import contextlib
import logging
import math
import time

from farkle.clock import CLOCK, now_ms
from farkle.polling import next_poll
from farkle.protocol.internal import Request, Sweep
from farkle.protocol.internal.address import Address
from farkle.store.admin.outlived import remove_outlived
from farkle.store.data.entries import add_entry
from farkle.store.data.keys import GROUP
from farkle.store.redis.errors import StoreError, Unavailable
from farkle.store.rooms.records import entries_to_evict
from farkle.store.services.shared_time import share_time
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.timeouts import TIMEOUTS, in_ms

log = logging.getLogger(__name__)

_TIDY_EVERY = 5
_AT_ONCE = 500
_LONGEST_COUNTDOWN_MS = 120_000


class Janitor:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def run(self) -> None:
        connection, steady_since, rounds = None, 0.0, 0
        lead_ms: int | None = None
        while True:
            try:
                began = time.monotonic()
                if connection is not (connection := await self._store.home.link.open()):
                    steady_since = began
                await share_time(self._store.shards)
                if (lead_now := CLOCK.lead_ms) != lead_ms:  # the tavern has reopened
                    steady_since = time.monotonic()
                    await self._wake_rooms()
                    lead_ms = lead_now
                # If Redis stalled, so did the renewals.
                if time.monotonic() - began > TIMEOUTS.janitor_round:
                    steady_since = time.monotonic()
                if time.monotonic() - steady_since > TIMEOUTS.grace:
                    await self._sweep_lapsed()
                if (rounds := rounds + 1) % _TIDY_EVERY == 0:
                    for shard in self._store.shards:
                        await remove_outlived(self._store, shard)
                        await trim_records(shard, len(self._store.shards))
                        await self._forget_consumers(shard)
            except Unavailable:
                pass
            await next_poll(TIMEOUTS.janitor_round)

    async def _wake_rooms(self) -> None:
        """Rooms that show a countdown must tell their players when it now falls."""
        now = now_ms()
        soon = now + max(_LONGEST_COUNTDOWN_MS, in_ms(self._store.settings.away_seconds))
        for shard in self._store.shards:
            due = shard.keys.due
            rooms = await shard.link.call("ZRANGE", due, now, soon, "BYSCORE")
            await shard.link.call_all([("ZADD", due, "XX", "LT", now, each) for each in rooms])

    async def _sweep_lapsed(self) -> None:
        for lease in await self._store.registry.revoke_lapsed():
            if lease.kind == "gateway":
                log.info("sweeping a gateway's sockets", extra={"boot": lease.boot})
                for shard in self._store.shards:
                    await self._sweep(shard, lease.boot)
            await self._store.registry.forget(lease)

    async def _sweep(self, shard: Shard, boot: str) -> None:
        key = shard.keys.rooms_of(boot)
        codes = await shard.link.call("SMEMBERS", key)
        sweeps = [Request(Address.room(code.decode()), Sweep(boot=boot)) for code in codes]
        await shard.link.call_all([add_entry(shard.keys.lobby, sweep) for sweep in sweeps])
        await shard.link.call("DEL", key)

    async def _forget_consumers(self, shard: Shard) -> None:
        """Deleting a consumer drops its pending entries, so only a long-dead, empty one goes."""
        live = {lease.boot.encode() for lease in await self._store.registry.services()}
        keys = shard.keys
        for stream in (keys.lobby, keys.engine, keys.questions, keys.worth_questions):
            with contextlib.suppress(StoreError):  # no such stream or group, yet or any more
                consumers = await shard.link.call("XINFO", "CONSUMERS", stream, GROUP)
                dead = [
                    ("XGROUP", "DELCONSUMER", stream, GROUP, each[b"name"])
                    for each in consumers
                    if each[b"name"] not in live
                    and not each[b"pending"]
                    and each[b"idle"] > in_ms(TIMEOUTS.dead_consumer)
                ]
                await shard.link.call_all(dead)


async def trim_records(shard: Shard, shards: int) -> None:
    """Keeps one of so many shards within its share of the cap."""
    index = shard.keys.records
    share = math.ceil(shard.settings.max_records / shards)
    _, count = await shard.link.call_all(
        [("ZREMRANGEBYSCORE", index, "-inf", now_ms()), ("ZCARD", index)]
    )
    if count <= share:
        return
    entries = await shard.link.call("ZRANGE", index, 0, -1)
    going = entries_to_evict(entries, max(0, len(entries) - share))
    for start in range(0, len(going), _AT_ONCE):
        some = going[start : start + _AT_ONCE]
        logs = [shard.keys.log(entry.split()[0].decode()) for entry in some]
        await shard.link.call_all(
            [("DEL", *logs), ("ZREM", shard.keys.lifetimes, *logs), ("ZREM", index, *some)]
        )
