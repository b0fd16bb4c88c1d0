"""Keeps every service on one time that never goes back, even when a clock is set back."""

import contextlib
import logging

from farkle.clock import CLOCK, now_ms
from farkle.store.data.keys import GROUP
from farkle.store.redis import scripts
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard

log = logging.getLogger(__name__)

_CLOSE_ENOUGH_MS = 20
"""Without it, services would push each other ahead by a rounding error at every turn."""
_STEP_MS = 2000
_MOST_PENDING = 10_000


async def share_time(shards: list[Shard]) -> None:
    home = shards[0]
    shared, by_redis = await home.link.call(*scripts.shared_time(home.keys.meta, callers=now_ms()))
    if shared > now_ms() + _CLOSE_ENOUGH_MS:
        CLOCK.catch_up_with(shared)
    ahead_ms = shared - by_redis
    if ahead_ms > CLOCK.ahead_of_redis_ms + _STEP_MS:
        for shard in shards:
            with contextlib.suppress(Unavailable):  # clients resend, and deadlines ring again
                await _restart_idle_times(shard)
        log.warning(
            "a clock is behind the tavern's time, which goes on",
            extra={"seconds": round(ahead_ms / 1000)},
        )
    CLOCK.ahead_of_redis_ms = ahead_ms


async def _restart_idle_times(shard: Shard) -> None:
    """Redis dates each delivery by its own clock. One that now lies in the future would not count
    as idle, so a dead worker's entries would wait until the clock had come round again."""
    for stream in await shard.scan("stream"):
        groups = await shard.link.call("XINFO", "GROUPS", stream)
        if any(group[b"pending"] for group in groups):
            pending = await shard.link.call("XPENDING", stream, GROUP, "-", "+", _MOST_PENDING)
            await shard.link.call_all(
                [
                    ("XCLAIM", stream, GROUP, consumer, 0, entry, "JUSTID")
                    for entry, consumer, idle_ms, _ in pending
                    if idle_ms <= 0
                ]
            )
