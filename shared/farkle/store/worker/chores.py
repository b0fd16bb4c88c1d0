"""Slow work that a commit leaves for later. It is queued in that commit, so none is lost.

A queue is a sorted set, and a chore's score is when it may next be taken. Queueing it again sets
that to 0, so a worker that is already at it can't cross it off, and it is done once more.
"""

import asyncio
import contextlib
import logging
from abc import ABC, abstractmethod
from typing import ClassVar

from farkle.clock import now_ms
from farkle.polling import next_poll
from farkle.store.data.keys import Keys
from farkle.store.redis import scripts
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.timeouts import TIMEOUTS, in_ms

log = logging.getLogger(__name__)

SHORTLY_MS = 1000
_AFTER_A_FAILURE_MS = 60_000


class ChoreLoop(ABC):
    at_once: ClassVar[int]

    def __init__(self, store: Store) -> None:
        self._store = store
        self._running: set[str] = set()

    @abstractmethod
    def queue_in(self, keys: Keys) -> str: ...

    @abstractmethod
    async def do(self, name: str) -> int | None:
        """In how many milliseconds to do it again, if at all. Doing it twice must do no harm."""

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                for shard in self._store.shards:
                    with contextlib.suppress(Unavailable):
                        for name, score in await self._due(shard):
                            if name not in self._running and len(self._running) < self.at_once:
                                self._running.add(name)
                                group.create_task(self._take(shard, name, score))
                await next_poll()

    async def _due(self, shard: Shard) -> list[tuple[str, int]]:
        queue, most = self.queue_in(shard.keys), 2 * self.at_once
        found = await shard.link.call(
            "ZRANGE", queue, 0, now_ms(), "BYSCORE", "LIMIT", 0, most, "WITHSCORES"
        )
        return [(name.decode(), int(score)) for name, score in found]

    async def _take(self, shard: Shard, name: str, score: int) -> None:
        """Holds the chore by putting it off while it runs. If this lobby dies, it falls due."""
        work = None
        try:
            while work is None or not work.done():
                held = now_ms() + in_ms(2 * TIMEOUTS.abandoned)
                if await self._move(shard, name, score, held):
                    score = held
                elif work is None:
                    return
                work = work or asyncio.create_task(self._next_due(name))
                await asyncio.wait([work], timeout=TIMEOUTS.reclaim)
            await self._move(shard, name, score, work.result())
        except Unavailable:
            pass
        finally:
            if work:
                work.cancel()
            self._running.discard(name)

    async def _next_due(self, name: str) -> int | None:
        try:
            pause = await self.do(name)
        except Unavailable:
            pause = SHORTLY_MS
        except Exception:
            log.exception("a chore failed", extra={"chore": name})
            pause = _AFTER_A_FAILURE_MS
        return None if pause is None else now_ms() + pause

    async def _move(self, shard: Shard, name: str, score: int, to: int | None) -> bool:
        """Puts a chore off, or with None crosses it off. False if its score has changed."""
        command = scripts.rescore(self.queue_in(shard.keys), name, old=score, new=to)
        return bool(await shard.link.call(*command))
