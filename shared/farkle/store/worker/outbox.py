"""Carries each finished game's result from its room's shard to everyone who must count it.

A result leaves the outbox only when all have it, and each of them counts a game's id only once.
So it counts exactly once under any kill, with no transaction across shards. The outbox is a hash
rather than a stream, so that a backup holds it like any other data.
"""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence

from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.results import GameResult
from farkle.store.data.documents import from_document
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.store.worker.commit import Entry
from farkle.store.worker.settler import SET_ASIDE, Settler

_POLL_S = 0.5
_AT_ONCE = 64
_TRY_AGAIN_S = 60


class Outbox:
    def __init__(
        self,
        store: Store,
        settlers: Sequence[Settler],
        recipients: Callable[[GameResult], list[Address]],
        afterwards: Callable[[Store, GameResult], Awaitable[None]] | None = None,
    ) -> None:
        """`settlers` has one for each shard. `afterwards` runs at least once for each result."""
        self._store = store
        self._settlers = settlers
        self._recipients = recipients
        self._afterwards = afterwards
        self._failed_at: dict[bytes, float] = {}

    async def run(self) -> None:
        while True:
            delivered = 0
            for shard in self._store.shards:
                with contextlib.suppress(Unavailable):
                    delivered += await self.deliver_some(shard)
            if delivered < _AT_ONCE:
                await asyncio.sleep(_POLL_S)

    async def deliver_some(self, shard: Shard) -> int:
        now = time.monotonic()
        failed = {game: at for game, at in self._failed_at.items() if now - at < _TRY_AGAIN_S}
        self._failed_at = failed
        some = await shard.link.call("HRANDFIELD", shard.keys.outbox, _AT_ONCE, "WITHVALUES")
        waiting = {game: result for game, result in some if game not in failed}
        # Together, so that their commits share writes to Redis and to its disk.
        outcomes = await asyncio.gather(
            *map(self._deliver, waiting.values()), return_exceptions=True
        )
        done = []
        for game, outcome in zip(waiting, outcomes, strict=True):
            if outcome is True:
                done.append(game)
            elif outcome is False:
                failed[game] = now
            elif not isinstance(outcome, Unavailable):
                raise outcome
        if done:
            await shard.link.call("HDEL", shard.keys.outbox, *done)
        return len(done)

    async def _deliver(self, stored: bytes) -> bool:
        """False if someone could not count it. It then stays, perhaps for a newer lobby."""
        try:
            result = from_document(stored, GameResult)
        except ValueError:
            return False
        counted = True
        for to in self._recipients(result):
            settler = self._settlers[self._store.shard_of(to).number]
            entry = Entry(b"", Request(to, CountResult(result=result)))
            attempts, too_new = await settler.settle([entry])
            counted = counted and not too_new and attempts[0].outcome != SET_ASIDE
        if self._afterwards:
            await self._afterwards(self._store, result)
        return counted
