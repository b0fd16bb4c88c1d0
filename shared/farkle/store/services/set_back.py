"""Repairs Redis's streams and expiries after its clock is set back, which leaves them ahead."""

from farkle.store.data.keys import GROUP, Lifetime, declaration_of
from farkle.store.redis import scripts
from farkle.store.redis.connection import Command
from farkle.store.shard import Shard

_MOST_PENDING = 10_000


async def mend_after_setting_back(shard: Shard, by_ms: int) -> None:
    for stream in await shard.scan("stream"):
        await _restart_idle_times(shard, stream)
    await _shorten_expiries(shard, by_ms)


async def _restart_idle_times(shard: Shard, stream: str) -> None:
    """A delivery in the future would not count as idle, so a dead worker's entries would wait."""
    if await shard.link.call("XINFO", "GROUPS", stream):
        pending = await shard.link.call("XPENDING", stream, GROUP, "-", "+", _MOST_PENDING)
        claims: list[Command] = [
            ("XCLAIM", stream, GROUP, consumer, 0, entry, "JUSTID")
            for entry, consumer, idle_ms, _ in pending
            if idle_ms <= 0
        ]
        await shard.link.call_all([*claims, scripts.renew_stream(stream, group=GROUP)])


async def _shorten_expiries(shard: Shard, by_ms: int) -> None:
    """Otherwise, with the clock set back a year, a ten-minute code would last a year."""
    declared = {key: declaration_of(key) for key in await shard.scan()}
    keys = [key for key, one in declared.items() if one and one.lifetime is Lifetime.EXPIRES]
    left = await shard.link.call_all([("PTTL", key) for key in keys])
    await shard.link.call_all(
        [("PEXPIRE", key, ms - by_ms) for key, ms in zip(keys, left, strict=True) if ms > by_ms]
    )
