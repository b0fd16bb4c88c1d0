"""All the data as it was at one instant, while games go on.

Once a snapshot is open, a commit first copies each key that it is about to change, and the
snapshot reads that copy. So only what changes during a backup is held twice. To open on all of a
cluster's nodes at one instant, it holds commits back on each for a moment.

Tokens, devices and keys are written outside commits, and are read as they are a little later.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from farkle.ids import random_id
from farkle.store.backup.items import Item
from farkle.store.data.keys import DECLARED, Key
from farkle.store.redis import scripts
from farkle.store.redis.errors import StoreError
from farkle.store.shard import Shard
from farkle.store.store import Store

_LONGEST_MS = 3_600_000
"""What a killed backup leaves behind goes by itself."""
_TRIES = 5
# Queues and indexes also change outside commits, so they are copied as the snapshot opens.
_INDEXES = [noun for noun, one in DECLARED.items() if isinstance(one, Key) and one.backed_up_as]


class _Page(NamedTuple):
    kind: bytes
    ttl_ms: int
    is_copy: int
    cursor: bytes
    values: list[bytes]


class Snapshot:
    """One shard's part."""

    def __init__(self, shard: Shard) -> None:
        self.shard = shard
        self._key = shard.keys.snapshot(random_id())

    async def names(self) -> AsyncIterator[str]:
        """Every key that there was, some more than once, among some that came later."""
        async for keys in self.shard.scan_pages():
            for key in keys:
                yield key
        async for keys in self.shard.field_pages(self._key):
            for key in keys:
                yield key

    async def read(self, keys: list[str]) -> AsyncIterator[Item]:
        for key, page in zip(keys, await asyncio.gather(*map(self._page, keys)), strict=True):
            while True:
                if page.values:
                    yield Item(key, page.kind.decode(), max(page.ttl_ms, 0), page.values)
                if page.cursor == b"0":
                    break
                page = await self._page(key, page.cursor, page.is_copy)
                if page.kind == b"none":
                    raise StoreError(f"{key} expired while it was being saved. Try again.")

    async def open_and_hold(self) -> None:
        keys = self.shard.keys
        indexes = [keys.prefix + noun for noun in _INDEXES]
        opening = scripts.open_snapshot(keys.snapshots, self._key, indexes, _LONGEST_MS)
        await self.shard.link.call(*opening)

    async def release(self) -> bool:
        """False if the hold had already run out."""
        return bool(await self.shard.link.call("DEL", f"{self._key}:hold"))

    async def close(self) -> None:
        call = self.shard.link.call
        await call("SREM", self.shard.keys.snapshots, self._key)
        async for keys in self.shard.field_pages(self._key):
            await call("UNLINK", *(f"{self._key}:{key}" for key in keys))
        await call("UNLINK", self._key, f"{self._key}:hold")

    async def _page(self, key: str, cursor: bytes = b"0", is_copy: int = 0) -> _Page:
        page = await self.shard.link.call(*scripts.read_snapshot(self._key, key, cursor, is_copy))
        if page is None:
            raise StoreError("The backup took over an hour, or Redis lost its place. Try again.")
        return _Page(*page)


@asynccontextmanager
async def snapshots_of(store: Store) -> AsyncIterator[list[Snapshot]]:
    await asyncio.gather(*(shard.link.open() for shard in store.shards))  # keeps the hold short
    for _ in range(_TRIES):
        parts = [Snapshot(shard) for shard in store.shards]
        try:
            await asyncio.gather(*(part.open_and_hold() for part in parts))
            if all(await asyncio.gather(*(part.release() for part in parts))):
                yield parts
                return
        finally:
            for part in parts:
                with suppress(StoreError):
                    await part.close()
    raise StoreError("Redis answers too slowly for a backup to begin. Try again.")
