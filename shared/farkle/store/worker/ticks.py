"""Turns deadlines that have passed into ticks: rooms' for the engines, and others' for lobbies."""

import asyncio
import contextlib

from farkle.clock import now_ms
from farkle.protocol.internal import Request, Tick
from farkle.protocol.internal.address import Address
from farkle.store.data.entries import HEADER_FIELD, command_of, header_of
from farkle.store.data.keys import Keys, Stream
from farkle.store.data.writes import KeyWrite
from farkle.store.redis import scripts
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard

RING_AGAIN_MS = 1000
AFTER_A_BAD_TICK_MS = 60_000
_POLL_S: dict[Stream, float] = {"engine": 0.1, "lobby": 0.5}


def schedule(keys: Keys, to: Address, at: int | None) -> KeyWrite:
    """For an aggregate other than a room."""
    if at is None:
        return ("ZREM", keys.deadlines, str(to))
    return ("ZADD", keys.deadlines, at, str(to))


async def queue_due_ticks(shard: Shard, stream: Stream = "engine") -> None:
    keys, tick = shard.keys, Request(Address.room(""), Tick())
    while True:
        rung, now = 0, now_ms()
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
            rung = await shard.link.call(*ring)
        await asyncio.sleep(_POLL_S[stream] / (4 if rung else 1))
