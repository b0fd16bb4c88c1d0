"""Turns deadlines that have passed into ticks: rooms' for the engines, and others' for lobbies."""

import asyncio
import contextlib

from farkle.clock import now_ms
from farkle.polling import POLL_S, next_poll
from farkle.protocol.internal import Request, Tick
from farkle.protocol.internal.address import Address
from farkle.store.data.entries import HEADER_FIELD, command_of, header_of
from farkle.store.data.keys import Keys, Stream
from farkle.store.data.writes import KeyWrite
from farkle.store.redis import scripts
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard
from farkle.timeouts import in_ms

RING_AGAIN_MS = 1000
AFTER_A_BAD_TICK_MS = 60_000
_IN_PLAY_S = 0.1
_QUIET_AFTER_MS = 10_000


def schedule(keys: Keys, to: Address, at: int | None) -> KeyWrite:
    """For an aggregate other than a room."""
    if at is None:
        return ("ZREM", keys.deadlines, str(to))
    return ("ZADD", keys.deadlines, at, str(to))


async def queue_due_ticks(shard: Shard, stream: Stream = "engine") -> None:
    keys, tick = shard.keys, Request(Address.room(""), Tick())
    while True:
        pause_s, now = POLL_S, now_ms()
        ring = scripts.ring_due(
            keys.due if stream == "engine" else keys.deadlines,
            keys.stream(stream),
            now=now,
            again_at=now + RING_AGAIN_MS,
            field=HEADER_FIELD,
            header_tail=header_of(tick),
            tick=command_of(tick),
        )
        with contextlib.suppress(Unavailable):
            if stream == "engine":
                rung, in_play = await asyncio.gather(shard.link.call(*ring), is_in_play(shard, now))
            else:
                rung, in_play = await shard.link.call(*ring), False
            pause_s = (_IN_PLAY_S if in_play else POLL_S) / (4 if rung else 1)
        await next_poll(pause_s)


async def is_in_play(shard: Shard, now: int) -> bool:
    """Whether a room has lately changed or is about to, so that a late tick would be noticed."""
    keys = shard.keys
    changed_at, soon = await shard.link.call_all(
        [("GET", keys.last_commit), ("ZCOUNT", keys.due, now, now + in_ms(POLL_S))]
    )
    return soon > 0 or abs(now - int(changed_at or 0)) < _QUIET_AFTER_MS
