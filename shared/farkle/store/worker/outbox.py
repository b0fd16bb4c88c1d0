"""Carries letters from the shard whose commit sent them to the aggregates that they are for.

A letter leaves its outbox only once it has been applied, and the commit that applies it files a
receipt, by which it ignores a second delivery. So each is applied once under any kill, with no
transaction across shards. An outbox is a list rather than a stream, so that a backup holds it.
"""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence

from farkle.clock import now_ms
from farkle.polling import next_poll
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.store.data.letters import read_letter
from farkle.store.redis.errors import Unavailable
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.store.worker.commit import Entry
from farkle.store.worker.decider import SET_ASIDE
from farkle.store.worker.settler import Settler
from farkle.timeouts import in_ms

_AT_ONCE = 128
_TRY_AGAIN_S = 60
_RECEIPTS_KEPT_S = 3600
"""After their letters have left every outbox, for a stalled lobby that still has a copy."""


class Outbox:
    def __init__(
        self,
        store: Store,
        settlers: Sequence[Settler],
        afterwards: Callable[[Store, Request], Awaitable[None]] | None = None,
    ) -> None:
        """`settlers` has one for each shard. `afterwards` runs at least once for each letter."""
        self._store = store
        self._settlers = settlers
        self._afterwards = afterwards
        self._failed_at: dict[bytes, float] = {}
        self._emptied_at = [0] * len(settlers)

    async def run(self) -> None:
        await asyncio.gather(*map(self._serve, self._store.shards))

    async def deliver_all(self, shard: Shard) -> int:
        """Gives the number of letters that stay. Receipts that have served are dropped."""
        keys, began, staying = shard.keys, now_ms(), 0
        kept_ms = in_ms(min(_RECEIPTS_KEPT_S, shard.settings.game_ttl))
        drop_receipts = ("ZREMRANGEBYSCORE", keys.receipts, 0, min(self._emptied_at) - kept_ms)
        # Always from the start, since other lobbies take letters out too, and order matters.
        while True:
            wanted = staying + _AT_ONCE
            read = ("LRANGE", keys.outbox, 0, wanted - 1)
            page, _ = await shard.link.call_all([read, drop_receipts])
            staying = len(page) - await self._deliver_page(shard, page)
            if len(page) < wanted:
                self._emptied_at[shard.number] = began
                return staying

    async def _serve(self, shard: Shard) -> None:
        sent = self._settlers[shard.number].sent_letters
        while True:
            sent.clear()
            with contextlib.suppress(Unavailable):
                await self.deliver_all(shard)
            await next_poll(or_when=sent)

    async def _deliver_page(self, shard: Shard, page: list[bytes]) -> int:
        since = time.monotonic() - _TRY_AGAIN_S
        self._failed_at = {one: at for one, at in self._failed_at.items() if at > since}
        by_recipient: dict[Address, dict[bytes, Entry]] = defaultdict(dict)
        for stored in page:
            if stored not in self._failed_at:
                with contextlib.suppress(ValueError):  # it stays for a newer lobby
                    name, letter = read_letter(stored)
                    entry = Entry(b"", letter.request, name, letter.if_refused)
                    by_recipient[letter.request.to][stored] = entry
        # Together, so that their commits share writes to Redis and to its disk.
        done: list[bytes] = []
        deliveries = (self._deliver(letters, done) for letters in by_recipient.values())
        errors = await asyncio.gather(*deliveries, return_exceptions=True)
        if done:
            await shard.link.call_all([("LREM", shard.keys.outbox, 1, one) for one in done])
        for error in filter(None, errors):
            raise error
        return len(done)

    async def _deliver(self, letters: dict[bytes, Entry], done: list[bytes]) -> None:
        """One recipient's, in order. One that can't be carried out stays, and is tried later."""
        for stored, entry in letters.items():
            settler = self._settlers[self._store.shard_of(entry.request.to).number]
            attempts, too_new = await settler.settle([entry])
            if too_new or attempts[0].outcome == SET_ASIDE:
                self._failed_at[stored] = time.monotonic()
                continue
            if self._afterwards:
                await self._afterwards(self._store, entry.request)
            done.append(stored)
