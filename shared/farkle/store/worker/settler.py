"""Load, decide, commit, and decide again if another worker got there first."""

import asyncio
import logging
from typing import Any, NamedTuple

from prometheus_client import Counter

from farkle.clock import now_ms
from farkle.store.data.documents import TooNew
from farkle.store.data.keys import Stream
from farkle.store.redis.connection import Command
from farkle.store.shard import Shard
from farkle.store.worker.aggregate import Aggregates, Stored
from farkle.store.worker.cache import Cache, Unreadable
from farkle.store.worker.commit import CONFLICT, DONE, Entry
from farkle.store.worker.decider import OK, SET_ASIDE, Attempt, Decider
from farkle.store.worker.quarantine import Quarantine

log = logging.getLogger(__name__)

COMMANDS = Counter("farkle_worker_commands", "Commands settled, by outcome.", ["outcome"])
CONFLICTS = Counter("farkle_worker_conflicts", "Decisions made again because the room had moved.")
_SETTLED_OK = COMMANDS.labels(OK)
_NO_VERSION = b"-"
"""A commit that expects this conflicts, so its command is decided again."""


class Batch(NamedTuple):
    attempts: list[Attempt]
    too_new: list[Entry]
    """Left untouched, for a later version."""


class Settler:
    def __init__(self, shard: Shard, stream: Stream, aggregates: Aggregates) -> None:
        self._shard = shard
        self._aggregates = aggregates
        self.cache = Cache(shard.link)
        self.quarantine = Quarantine(shard)
        self.sent_letters = asyncio.Event()
        """Wakes whoever empties the shard's outbox."""
        self._decider = Decider(shard, stream, self.quarantine)

    async def settle(self, entries: list[Entry], give_up: bool = False) -> Batch:
        """Returns the attempts that were the last for each entry."""
        settled = Batch([], [])
        while entries:
            attempts, too_new = await self.decide(entries, give_up)
            results = await self._shard.link.call_all([each.commit for each in attempts])
            entries = self.conflicted(attempts, results)
            settled.attempts.extend(each for each in attempts if each.entry not in entries)
            settled.too_new.extend(too_new)
        return settled

    async def decide(self, entries: list[Entry], give_up: bool = False) -> Batch:
        """With `give_up`, each entry is set aside instead."""
        addresses = (entry.request.to for entry in entries)
        aggregates = {to: one for to in addresses if (one := self._aggregates.get(to.kind))}
        loaded = await self.cache.load(aggregates)
        now, batch, decider = now_ms(), Batch([], []), self._decider
        for entry in entries:
            to = entry.request.to
            before = loaded.get(to)
            if before is None or (
                isinstance(before, Unreadable) and isinstance(before.error, TooNew) and not give_up
            ):
                batch.too_new.append(entry)
                continue
            aggregate = aggregates[to]
            if isinstance(before, Unreadable):
                about = {to.kind: to.id, "reason": str(before.error)}
                log.error(f"can't read a {to.kind}", extra=about)
                attempt = decider.set_aside(aggregate, entry, before.version, now)
            elif give_up or entry.request in self.quarantine:
                attempt = decider.set_aside(aggregate, entry, before.version, now)
            elif (reads := aggregate.look_up(entry.request)) and not (
                before := await self._look_up(aggregate.key(to.id), reads, before)
            ):
                attempt = decider.attempt(aggregate, entry, _NO_VERSION, [], OK)
            else:
                attempt, after = decider.decide(aggregate, entry, before, now)
                loaded[to] = after
                self.cache.keep(to, after)
            batch.attempts.append(attempt)
        return batch

    def conflicted(self, attempts: list[Attempt], results: list[bytes]) -> list[Entry]:
        """Counts what was settled, and returns what must be decided again."""
        again = []
        for (entry, _, outcome, sends_letters), result in zip(attempts, results, strict=True):
            self.cache.report(entry.request.to, result)
            if result == CONFLICT:
                CONFLICTS.inc()
                again.append(entry)
                continue
            if result != DONE:
                outcome = result.decode()
            elif sends_letters:
                self.sent_letters.set()
            (_SETTLED_OK if outcome == OK else COMMANDS.labels(outcome)).inc()
            level = logging.ERROR if outcome == SET_ASIDE else logging.DEBUG
            if log.isEnabledFor(level):
                log.log(level, "settled", extra=entry.request.described() | {"outcome": outcome})
        return again

    async def _look_up(
        self, key: str, reads: list[Command], before: Stored[Any]
    ) -> Stored[Any] | None:
        """None if Redis holds another version than `before`, which may not be committed yet."""
        version, *replies = await self._shard.link.call_all([("HGET", key, "stamp"), *reads])
        return before._replace(looked_up=replies) if (version or b"") == before.version else None
