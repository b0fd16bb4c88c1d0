"""Has Redis write its append-only file anew, which is when deleted data and chat leave the disk."""

import asyncio
import logging

from farkle.store.redis.durability import read_info
from farkle.store.redis.errors import StoreError, Unavailable
from farkle.store.redis.link import Link
from farkle.store.store import Store
from farkle.timeouts import TIMEOUTS

log = logging.getLogger(__name__)

_DELETING = ("del", "unlink", "hdel", "xdel")


async def keep_compacting(store: Store) -> None:
    """At the start, once more when what was half deleted is gone, and then nearly every day."""
    deletions: dict[str, list[str]] = {}
    pause = min(TIMEOUTS.first_compaction, TIMEOUTS.compaction)
    while True:
        try:
            for shard in store.shards:
                await _compact(shard.link, deletions)
        except Unavailable:
            await asyncio.sleep(TIMEOUTS.renew)
            continue
        except StoreError as error:
            log.warning("deleted data stays in Redis's files", extra={"reason": str(error)})
        await asyncio.sleep(pause)
        pause = TIMEOUTS.compaction


async def _compact(link: Link, deletions: dict[str, list[str]]) -> None:
    """`deletions` has each node's counts at its last rewrite, to spare an idle tavern's disk."""
    while (info := await read_info(link, "all")).get("aof_rewrite_in_progress") == "1":
        await asyncio.sleep(TIMEOUTS.renew)  # it may have begun before the latest deletion
    node, counts = info.get("run_id", ""), [info.get(f"cmdstat_{each}", "") for each in _DELETING]
    if info.get("aof_enabled") == "1" and deletions.get(node) != counts:
        await link.call("BGREWRITEAOF")
        deletions[node] = counts
