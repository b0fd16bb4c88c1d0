"""Replaces the data without risk: the new keys are written beside the old, then swapped in."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from itertools import groupby
from typing import Any

from farkle.ids import random_id
from farkle.store.backup.checking import shard_number
from farkle.store.backup.items import Item
from farkle.store.data.keys import DECLARED, Lifetime, noun_of
from farkle.store.redis import scripts
from farkle.store.redis.connection import Arg, Command
from farkle.store.redis.durability import read_info
from farkle.store.redis.errors import Full, StoreError, Unavailable
from farkle.store.shard import Shard
from farkle.store.store import Store

_STAGED_MS = 3_600_000
"""What a killed restore leaves behind goes by itself."""
_VALUES_AT_ONCE = 1000
_PAGE_BYTES = 100_000
_OVERHEAD_BYTES = 64
_COPIES = 4
"""Redis holds a page several times over: as received, as stored, and on its way to the disk."""


class Staging:
    """Every method takes keys by their real names."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._id = random_id()
        self._counts: Counter[int] = Counter()

    async def add_all(self, items: Iterable[Item]) -> None:
        for number, run in groupby(items, lambda item: shard_number(item.key)):
            for page, size in _pages(run):
                await _require_memory(self._store.shards[number], size)
                await self.add(*page)

    async def add(self, *items: Item) -> None:
        """Items of one shard. They add to any staged key of the same name."""
        shard, writes = self._shard_of(items[0].key), list[Command]()
        names: dict[str, int] = {}
        for item in items:
            staged = f"{self._list(shard)}:{item.key}"
            writes += [item.write_to(staged), ("PEXPIRE", staged, _STAGED_MS)]
            names[item.key] = _expiry_of(item)
        writes.append(("PEXPIRE", self._list(shard), _STAGED_MS))
        listing = ("HSET", self._list(shard), *(part for pair in names.items() for part in pair))
        *_, replies = await shard.link.call_all([("MULTI",), listing, *writes, ("EXEC",)])
        self._counts[shard.number] += replies[0]

    async def drop(self, key: str) -> None:
        shard = self._shard_of(key)
        listed = self._list(shard)
        dropped, _ = await shard.link.call_all([("HDEL", listed, key), ("DEL", f"{listed}:{key}")])
        self._counts[shard.number] -= dropped

    async def call(self, command: str, key: str, *arguments: Arg) -> Any:
        """For a command that neither makes nor deletes the key."""
        shard = self._shard_of(key)
        return await shard.link.call(command, f"{self._list(shard)}:{key}", *arguments)

    def names(self, number: int) -> AsyncIterator[list[str]]:
        shard = self._store.shards[number]
        return shard.field_pages(self._list(shard))

    async def swap_in(self) -> None:
        shards = self._store.shards
        nouns = [one.noun for one in DECLARED.values() if one.backed_up_as or one.lost_in_a_restore]
        # A cluster can't run one script over several shards.
        for together in (
            [[one] for one in shards] if self._store.settings.redis_cluster else [shards]
        ):
            shares = [
                (self._list(one), one.keys.prefix, self._counts[one.number]) for one in together
            ]
            try:
                swapped = await together[0].link.call(*scripts.swap_in(nouns, shares))
            except Unavailable as error:
                raise StoreError(f"{_explain(error)} Run the restore again.") from error
            if not swapped:
                raise StoreError("Redis lost part of the backup as it came. Run the restore again.")

    def _list(self, shard: Shard) -> str:
        return shard.keys.restoring(self._id)

    def _shard_of(self, key: str) -> Shard:
        return self._store.shards[shard_number(key)]


@asynccontextmanager
async def replacing(store: Store) -> AsyncIterator[Staging]:
    """What the block has staged takes the place of the data as it ends, unless it fails."""
    staging = Staging(store)
    try:
        await _discard_staged(store)
        yield staging
    except StoreError as error:
        with suppress(StoreError):
            await _discard_staged(store)
        raise StoreError(f"{_explain(error)} Nothing was replaced.") from error
    await staging.swap_in()


def _expiry_of(item: Item) -> int:
    """Formats 1 and 2 had expiries for lifetimes. The upgrade looks for them, so they must stay,
    but none may run out before it has."""
    awaits_upgrade = item.ttl_ms and DECLARED[noun_of(item.key)].lifetime is not Lifetime.EXPIRES
    return max(item.ttl_ms, _STAGED_MS) if awaits_upgrade else item.ttl_ms


def _pages(items: Iterable[Item]) -> Iterator[tuple[list[Item], int]]:
    page, size = [], 0
    for item in items:
        # The backups of formats 1 and 2 have each key in one item, however large.
        for start in range(0, len(item.values), _VALUES_AT_ONCE):
            values = item.values[start : start + _VALUES_AT_ONCE]
            page.append(item._replace(values=values))
            size += len(item.key) + sum(map(len, values)) + _OVERHEAD_BYTES * (len(values) + 1)
            if size >= _PAGE_BYTES:
                yield page, size
                page, size = [], 0
    if page:
        yield page, size


async def _require_memory(shard: Shard, size: int) -> None:
    """Asked beforehand, because a Redis that evicts would make room by deleting the old games."""
    memory = await read_info(shard.link, "memory")
    if 0 < int(memory.get("maxmemory", 0)) < int(memory.get("used_memory", 0)) + _COPIES * size:
        raise Full("maxmemory")


async def _discard_staged(store: Store) -> None:
    for shard in store.shards:
        async for keys in shard.scan_pages(starting="restoring:"):
            await shard.link.call("DEL", *keys)


def _explain(error: StoreError) -> str:
    if isinstance(error, Full):
        return (
            "Redis has no room for the backup beside what it holds now: "
            "raise its maxmemory, or free its disk."
        )
    if isinstance(error, Unavailable):
        return "Redis stopped answering during the restore, as it does when its disk is full."
    return f"{str(error).rstrip('.')}."
