"""Turns deadlines that have passed into ticks on the engine's stream."""

import asyncio
import contextlib

from farkle.clock import now_ms
from farkle.protocol.internal import Request, Tick
from farkle.protocol.internal.address import Address
from farkle.store.data.entries import HEADER_FIELD, header_of
from farkle.store.redis import scripts
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard

RING_AGAIN_MS = 1000
_POLL_S = 0.1


async def run_clock(shard: Shard) -> None:
    tail, tick = header_of(Request(Address.room(""), Tick())), Tick().model_dump_json()
    while True:
        rung = 0
        with contextlib.suppress(Unavailable):
            now = now_ms()
            ring = scripts.ring_due(
                shard.keys.due,
                shard.keys.engine,
                now=now,
                again_at=now + RING_AGAIN_MS,
                field=HEADER_FIELD,
                header_tail=tail,
                tick=tick,
            )
            rung = await shard.link.call(*ring)
        await asyncio.sleep(_POLL_S / 4 if rung else _POLL_S)
