"""Replaces the data without risk: the new keys are written beside the old, then swapped in."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from farkle.ids import random_id
from farkle.store.backup.items import Item
from farkle.store.redis import scripts
from farkle.store.redis.connection import Command
from farkle.store.redis.durability import read_info
from farkle.store.redis.errors import Full, StoreError, Unavailable
from farkle.store.shard import Shard

_STAGED = "restoring:"
_STAGED_MS = 3_600_000
"""What a killed restore leaves behind goes by itself."""
_PAGE_BYTES = 100_000
_OVERHEAD_BYTES = 64
_COPIES = 4
"""Redis holds a page several times over: as received, as stored, and on its way to the disk."""


class Share(NamedTuple):
    """One shard's part of a restore."""

    shard: Shard
    old_keys: list[str]
    items: list[Item]


async def replace_keys(shares: list[Share], cluster: bool) -> None:
    mark = f"{_STAGED}{random_id()}:"
    try:
        for share in shares:
            await _discard_staged(share.shard)
            await _stage(share, mark)
    except StoreError as error:
        for share in shares:
            with contextlib.suppress(StoreError):
                await _discard_staged(share.shard)
        raise StoreError(f"{_explain(error)} Nothing was replaced.") from error
    # A cluster can't run one script over several shards.
    for together in [[share] for share in shares] if cluster else [shares]:
        try:
            swapped = await together[0].shard.link.call(*_swap(together, mark))
        except Unavailable as error:
            raise StoreError(f"{_explain(error)} Run the restore again.") from error
        if not swapped:
            raise StoreError("Redis lost part of the backup as it came in. Run the restore again.")


async def _stage(share: Share, mark: str) -> None:
    link = share.shard.link
    for page, size in _pages(share.items):
        # Asked beforehand, because a Redis that evicts would make room by deleting the old games.
        memory = await read_info(link, "memory")
        if 0 < int(memory.get("maxmemory", 0)) < int(memory.get("used_memory", 0)) + _COPIES * size:
            raise Full("maxmemory")
        writes: list[Command] = []
        for item in page:
            key = _staged_name(share.shard, mark, item)
            writes += [item.write_to(key), ("PEXPIRE", key, _STAGED_MS)]
        await link.call_all([("MULTI",), *writes, ("EXEC",)])


def _pages(items: list[Item]) -> Iterator[tuple[list[Item], int]]:
    page, size = [], 0
    for item in items:
        page.append(item)
        size += sum(len(part) + _OVERHEAD_BYTES for part in (item.key, *item.values))
        if size >= _PAGE_BYTES or item is items[-1]:
            yield page, size
            page, size = [], 0


def _swap(shares: list[Share], mark: str) -> Command:
    old = [key for share in shares for key in share.old_keys]
    new = [(share.shard, item) for share in shares for item in share.items]
    staged = [(_staged_name(shard, mark, item), item.key, item.ttl_ms) for shard, item in new]
    return scripts.swap_in(old=old, staged=staged)


def _staged_name(shard: Shard, mark: str, item: Item) -> str:
    return f"{shard.keys.prefix}{mark}{item.key.removeprefix(shard.keys.prefix)}"


async def _discard_staged(shard: Shard) -> None:
    await shard.link.call_all([("DEL", key) for key in await shard.scan(starting=_STAGED)])


def _explain(error: StoreError) -> str:
    if isinstance(error, Full):
        return (
            "Redis has no room for the backup beside what it holds now: "
            "raise its maxmemory, or free its disk."
        )
    if isinstance(error, Unavailable):
        return "Redis stopped answering during the restore, as it does when its disk is full."
    return f"{str(error).rstrip('.')}."
