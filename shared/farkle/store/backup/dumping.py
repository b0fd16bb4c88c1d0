"""Reads every key worth keeping, a page at a time."""

from collections.abc import AsyncGenerator

from farkle.store.backup.items import Item, saved_as
from farkle.store.backup.key_names import key_names
from farkle.store.backup.snapshot import snapshots_of
from farkle.store.store import Store

_KEYS_AT_ONCE = 20


async def dump(store: Store) -> AsyncGenerator[Item, None]:
    """The data as it was at one instant. Games may go on meanwhile."""
    async with snapshots_of(store) as snapshots:
        for snapshot in snapshots:
            with key_names() as names:
                async for key in snapshot.names():
                    if saved_as(key):
                        names.add(key)
                for keys in names.pages(_KEYS_AT_ONCE):
                    async for item in snapshot.read(keys):
                        yield item
