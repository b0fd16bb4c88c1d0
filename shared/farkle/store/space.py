"""How much is stored, by one address and in all. Games in play are never refused for space."""

import contextlib
import logging

from farkle.polling import next_poll
from farkle.rules.refusals import Refusal
from farkle.settings import DAY
from farkle.store.data.lifetimes import keep_at_first_for
from farkle.store.redis.durability import read_info
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.timeouts import TIMEOUTS, in_ms

log = logging.getLogger(__name__)

BYTES_PER_ADDRESS = 50_000_000
NEARLY_FULL = 0.9
_FORGIVEN_MS = in_ms(365 * DAY)


async def charge(store: Store, origin: str, size: int) -> None:
    """Call this before storing `size` bytes for good on an address's behalf. It may refuse."""
    require_space(*store.shards)
    await require_share(store, origin, size)
    await count(store, origin, size)


async def require_share(store: Store, origin: str, size: int = 0) -> None:
    if not store.settings.rate_limits:
        return
    shard = store.shard_of(origin)
    key = shard.keys.stored_by(origin)
    if int(await shard.link.call("GET", key) or 0) + size > BYTES_PER_ADDRESS:
        most = BYTES_PER_ADDRESS // 1_000_000
        raise Refusal(f"Your address has stored {most} MB here, which is all it may.", "no_space")


async def count(store: Store, origin: str, size: int) -> None:
    """For what has been stored already, and so can't be refused."""
    if not store.settings.rate_limits:
        return
    shard = store.shard_of(origin)
    key = shard.keys.stored_by(origin)
    year = keep_at_first_for(shard.keys, key, _FORGIVEN_MS)
    await shard.link.call_all([year, ("INCRBY", key, size)])


def require_space(*shards: Shard, share: float = NEARLY_FULL) -> None:
    if any(shard.fullness >= share for shard in shards):
        raise Refusal("The tavern has no space left to keep that. Tell its host.", "no_space")


async def warning(store: Store) -> str | None:
    """Measures the data, and gives what to tell the host if it is near its limit."""
    fullest, remedy = 0.0, ""
    for shard in store.shards:
        memory = await read_info(shard.link, "memory")
        ours, by_redis = store.settings.max_megabytes * 1_000_000, int(memory.get("maxmemory", 0))
        limit = min(ours, by_redis or ours)
        shard.fullness = int(memory.get("used_memory", 0)) / limit
        if shard.fullness > fullest:
            setting = "FARKLE_MAX_MEGABYTES" if limit == ours else "Redis's maxmemory"
            fullest, remedy = shard.fullness, f"{limit // 1_000_000} MB: raise {setting}"
    if fullest < NEARLY_FULL:
        return None
    return (
        "Games go on, but new clubs, profiles and imports are refused. "
        f"The data is near its limit of {remedy}, or delete a club."
    )


async def watch_space(store: Store, tell_host: bool) -> None:
    """Keeps each shard's `fullness` up to date."""
    said = None
    while True:
        with contextlib.suppress(Unavailable):
            found = await warning(store)
            if tell_host and found != said:
                log.warning(found or "There is space for new clubs, profiles and imports again.")
            said = found
        await next_poll(TIMEOUTS.space_check)
