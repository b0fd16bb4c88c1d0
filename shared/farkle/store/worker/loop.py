"""A lobby's or an engine's reading of one stream: new entries, and those that others abandoned."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from prometheus_client import Counter, Histogram

from farkle.clock import entry_age_ms
from farkle.metrics import LATENCY_BUCKETS
from farkle.polling import next_poll
from farkle.store.data.entries import read_entry
from farkle.store.data.keys import GROUP, Stream
from farkle.store.redis.errors import NoGroup, Unavailable
from farkle.store.redis.groups import RawEntry, create_group, entries_in, read_new
from farkle.store.redis.link import RETRY_S
from farkle.store.shard import Shard
from farkle.store.worker.aggregate import Aggregates
from farkle.store.worker.commit import Entry
from farkle.store.worker.settler import Settler
from farkle.timeouts import TIMEOUTS, in_ms

log = logging.getLogger(__name__)

BATCH = 64
MOST_DELIVERIES = 4
_REMEMBERED_S = 30
"""An entry that we left, and have not met again this long after its wait, is settled."""

RECLAIMS = Counter("farkle_worker_reclaims", "Entries taken over from another worker.")
WAIT = Histogram(
    "farkle_worker_lag_seconds", "How long a batch's oldest entry waited.", buckets=LATENCY_BUCKETS
)


class Worker:
    def __init__(self, shard: Shard, stream: Stream, consumer: str, aggregates: Aggregates) -> None:
        self.settler = Settler(shard, stream, aggregates)
        self._shard = shard
        self._abandoned_ms = in_ms(TIMEOUTS.abandoned)
        self._stream = shard.keys.stream(stream)
        self._consumer = consumer
        self._claim = ("XCLAIM", self._stream, GROUP, consumer)
        self._reading = shard.new_link()
        self._left_at: dict[bytes, float] = {}

    async def run(self, stopping: asyncio.Event) -> None:
        try:
            await asyncio.gather(
                self._repeat(self._read_new, stopping), self._repeat(self._reclaim, stopping)
            )
        finally:
            self._reading.close()

    async def _repeat(
        self, work: Callable[[asyncio.Event], Awaitable[None]], stopping: asyncio.Event
    ) -> None:
        """What an outage interrupts stays pending, and is reclaimed."""
        while not stopping.is_set():
            try:
                await work(stopping)
            except Unavailable as error:
                self.settler.cache.clear()
                if isinstance(error, NoGroup):
                    await create_group(self._shard.link, self._stream)
                await asyncio.sleep(RETRY_S)

    async def _read_new(self, stopping: asyncio.Event) -> None:
        # Abandoned entries go first, so that a deadly one is in quarantine before its copy is read.
        await self._take_abandoned()
        connection = await self._reading.open()
        read = read_new(self._stream, self._consumer, BATCH)
        reading: Awaitable[object] | None = connection.call(*read)
        while reading:
            attempts, too_new = await self.settler.decide(self._parse(entries_in(await reading)))
            self._leave(too_new)
            # The commits and the next read leave in one write.
            committing = attempts and connection.call_all([each.commit for each in attempts])
            reading = None if stopping.is_set() else connection.call(*read)
            if committing and (again := self.settler.conflicted(attempts, await committing)):
                self._leave((await self.settler.settle(again)).too_new)

    async def _reclaim(self, stopping: asyncio.Event) -> None:
        if pause_s := await self._take_abandoned():
            await next_poll(pause_s, or_when=stopping)

    async def _take_abandoned(self) -> float:
        """Gives the pause before the next look: short if an entry will soon count as abandoned."""
        link, now = self._shard.link, time.monotonic()
        nearly_ms = self._abandoned_ms - in_ms(TIMEOUTS.reclaim)
        pending = ("XPENDING", self._stream, GROUP, "IDLE", nearly_ms, "-", "+", 4 * BATCH)
        # In one round trip, since these wake-ups are much of what an idle server costs.
        _, idle = await asyncio.gather(self.settler.quarantine.refresh(), link.call(*pending))
        wait = TIMEOUTS.newer_worker
        left = self._left_at = {
            entry: at for entry, at in self._left_at.items() if now - at < wait + _REMEMBERED_S
        }
        slow = [each for each in idle if each[0] not in left or now - left[each[0]] > wait]
        ours = [each for each in slow if each[2] >= self._abandoned_ms]
        # One at a time: if an entry kills this worker too, only its own count of deliveries rises.
        for entry_id, _, _, deliveries in ours:
            claimed = await link.call(*self._claim, self._abandoned_ms, entry_id)
            if entries := self._parse(claimed):
                RECLAIMS.inc()
                give_up = deliveries >= MOST_DELIVERIES or entry_id in left
                try:
                    self._leave((await self.settler.settle(entries, give_up)).too_new)
                except Unavailable:  # no fault of the entry's, so this delivery doesn't count
                    link.try_to(*self._claim, 0, entry_id, "RETRYCOUNT", deliveries, "JUSTID")
                    raise
                if give_up:
                    await self.settler.quarantine.refresh()
        return 0 if ours else TIMEOUTS.reclaim / (5 if slow else 1)

    def _parse(self, raw: list[RawEntry]) -> list[Entry]:
        entries = []
        for entry_id, fields in raw:
            try:
                entries.append(Entry(entry_id, read_entry(fields)))
            except (ValueError, TypeError):
                self._leave_one(entry_id)
        if entries:
            WAIT.observe(entry_age_ms(entries[0].id) / 1000)
        return entries

    def _leave(self, entries: list[Entry]) -> None:
        for entry in entries:
            self._leave_one(entry.id)

    def _leave_one(self, entry_id: bytes) -> None:
        """Marks an entry as abandoned, so that a newer worker takes it. If none has, drops it."""
        link, about = self._shard.link, {"entry": entry_id.decode()}
        if entry_id in self._left_at:
            log.error("dropped an unreadable entry", extra=about)
            link.try_to("XACK", self._stream, GROUP, entry_id)
            link.try_to("XDEL", self._stream, entry_id)
            return
        log.warning("left an entry to a newer worker", extra=about)
        self._left_at[entry_id] = time.monotonic()
        link.try_to(
            *self._claim, 0, entry_id, "IDLE", self._abandoned_ms, "RETRYCOUNT", 0, "JUSTID"
        )
