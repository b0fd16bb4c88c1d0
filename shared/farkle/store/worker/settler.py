"""Load, decide, commit, and decide again if another worker got there first."""

import itertools
import logging
from typing import Any, NamedTuple

from prometheus_client import Counter

from farkle.clock import now_ms
from farkle.ids import random_id
from farkle.rules.refusals import Refusal
from farkle.store.data.documents import TooNew
from farkle.store.data.entries import UNCHANGED
from farkle.store.data.keys import Stream
from farkle.store.data.writes import KeyWrite
from farkle.store.redis.connection import Command
from farkle.store.shard import Shard
from farkle.store.worker.aggregate import Aggregate, Aggregates, Stored
from farkle.store.worker.cache import Cache, Unreadable
from farkle.store.worker.commit import CONFLICT, DONE, Entry, NewVersion, commit, reply
from farkle.store.worker.quarantine import Quarantine

log = logging.getLogger(__name__)

OK = "ok"
SET_ASIDE = "set_aside"

COMMANDS = Counter("farkle_worker_commands", "Commands settled, by outcome.", ["outcome"])
CONFLICTS = Counter("farkle_worker_conflicts", "Decisions made again because the room had moved.")
_SETTLED_OK = COMMANDS.labels(OK)


class Attempt(NamedTuple):
    entry: Entry
    commit: Command
    outcome: str


class Batch(NamedTuple):
    attempts: list[Attempt]
    too_new: list[Entry]
    """Left untouched, for a later version."""


class Settler:
    def __init__(self, shard: Shard, stream: Stream, aggregates: Aggregates) -> None:
        self._shard = shard
        self._stream = shard.keys.stream(stream)
        self._aggregates = aggregates
        ours = random_id(12).encode()
        self._versions = (b"%s%x" % (ours, number) for number in itertools.count())
        self.cache = Cache(shard.link)
        self.quarantine = Quarantine(shard)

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
        now, batch = now_ms(), Batch([], [])
        for entry in entries:
            to = entry.request.to
            before = loaded.get(to)
            if before is None or (
                isinstance(before, Unreadable) and isinstance(before.error, TooNew) and not give_up
            ):
                batch.too_new.append(entry)
            elif isinstance(before, Unreadable):
                log.error(
                    f"can't read a {to.kind}", extra={to.kind: to.id, "reason": str(before.error)}
                )
                batch.attempts.append(self._fail(aggregates[to], entry, before.version, now))
            elif give_up or entry.request in self.quarantine:
                batch.attempts.append(self._fail(aggregates[to], entry, before.version, now))
            else:
                attempt, after = self._decide_one(aggregates[to], entry, before, now)
                batch.attempts.append(attempt)
                loaded[to] = after
                self.cache.keep(to, after)
        return batch

    def conflicted(self, attempts: list[Attempt], results: list[bytes]) -> list[Entry]:
        """Counts what was settled, and returns what must be decided again."""
        again = []
        for (entry, _, outcome), result in zip(attempts, results, strict=True):
            self.cache.report(entry.request.to, result)
            if result == CONFLICT:
                CONFLICTS.inc()
                again.append(entry)
                continue
            if result != DONE:
                outcome = result.decode()
            (_SETTLED_OK if outcome == OK else COMMANDS.labels(outcome)).inc()
            level = logging.ERROR if outcome == SET_ASIDE else logging.DEBUG
            if log.isEnabledFor(level):
                log.log(level, "settled", extra=entry.request.described() | {"outcome": outcome})
        return again

    def _decide_one(
        self, aggregate: Aggregate[Any], entry: Entry, before: Stored[Any], now: int
    ) -> tuple[Attempt, Stored[Any]]:
        keys, request = self._shard.keys, entry.request
        try:
            probe = request.command.type == "probe"
            decision = [] if probe else aggregate.decide(before, request, now)
        except Exception as error:
            # Nobody is waiting to hear that a tick was refused, and it would only ring again.
            if isinstance(error, Refusal) and request.command.type != "tick":
                refusal = reply(keys, request, error.code, error.message)
                return self._answer(aggregate, entry, before.version, refusal, error.code), before
            log.exception("a command failed", extra=request.described())
            return self._fail(aggregate, entry, before.version, now), before
        if isinstance(decision, list):
            also = decision + reply(keys, request, UNCHANGED)
            outcome = "probe" if probe else UNCHANGED
            return self._answer(aggregate, entry, before.version, also, outcome), before

        head = decision.update_head
        after = Stored(next(self._versions), before.seq + bool(head), decision.value)
        command = commit(
            keys,
            stream=self._stream,
            entry=entry,
            key=aggregate.key(request.to.id),
            expected=before.version,
            write=NewVersion(after.version, after.seq, decision.fields, decision.state, head),
            unless_field=decision.unless_field,
            also=decision.also if head else decision.also + reply(keys, request, UNCHANGED),
        )
        return Attempt(entry, command, OK), after

    def _fail(self, aggregate: Aggregate[Any], entry: Entry, version: bytes, now: int) -> Attempt:
        request = entry.request
        # A copy is not noted again, or a client that resends would renew its quarantine.
        note = [] if request in self.quarantine else self.quarantine.add(request, now)
        answer = reply(
            self._shard.keys, request, "internal", "The server could not carry that out."
        )
        also = note + aggregate.after_failure(request, now) + answer
        return self._answer(aggregate, entry, version, also, SET_ASIDE)

    def _answer(
        self,
        aggregate: Aggregate[Any],
        entry: Entry,
        version: bytes,
        also: list[KeyWrite],
        outcome: str,
    ) -> Attempt:
        key = aggregate.key(entry.request.to.id)
        command = commit(
            self._shard.keys, stream=self._stream, entry=entry, key=key, expected=version, also=also
        )
        return Attempt(entry, command, outcome)
