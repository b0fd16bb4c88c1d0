"""Asks an aggregate what a command does, and turns the answer into a commit."""

import itertools
import logging
from typing import Any, NamedTuple

from farkle.ids import random_id
from farkle.protocol.internal import FOR_THE_ENGINE, NOBODY
from farkle.protocol.internal.letters import Letter
from farkle.rules.refusals import Refusal
from farkle.store.data.entries import UNCHANGED, Reply, add_entry
from farkle.store.data.keys import Stream
from farkle.store.data.letters import post
from farkle.store.data.writes import KeyWrite
from farkle.store.redis.connection import Command
from farkle.store.shard import Shard
from farkle.store.worker.aggregate import Aggregate, Effects, Stored, Write
from farkle.store.worker.commit import Entry, NewVersion, commit
from farkle.store.worker.quarantine import Quarantine
from farkle.store.worker.ticks import AFTER_A_BAD_TICK_MS, schedule

log = logging.getLogger(__name__)

OK = "ok"
SET_ASIDE = "set_aside"


class Attempt(NamedTuple):
    entry: Entry
    commit: Command
    outcome: str
    sends_letters: bool


class Decider:
    def __init__(self, shard: Shard, stream: Stream, quarantine: Quarantine) -> None:
        self._keys = shard.keys
        self._stream = shard.keys.stream(stream)
        self._quarantine = quarantine
        ours = random_id(12).encode()
        self._versions = (b"%s%x" % (ours, number) for number in itertools.count())

    def decide(
        self, aggregate: Aggregate[Any], entry: Entry, before: Stored[Any], now: int
    ) -> tuple[Attempt, Stored[Any]]:
        """Also gives the aggregate as it will be if the commit succeeds."""
        request, version = entry.request, before.version
        command = request.command.type
        if entry.letter and command in FOR_THE_ENGINE:  # letters are delivered by lobbies
            handed_on = [add_entry(self._keys.engine, request)]
            return self.attempt(aggregate, entry, version, handed_on, OK), before
        try:
            decision = [] if command == "probe" else aggregate.decide(before, request, now)
        except Exception as error:
            # A refused tick counts as a failure: its deadline would send it again every second.
            if isinstance(error, Refusal) and command != "tick":
                return self._refuse(aggregate, entry, version, error), before
            log.exception("a command failed", extra=request.described())
            return self.set_aside(aggregate, entry, version, now), before

        unchanged = Reply(request.ticket, UNCHANGED)
        if not isinstance(decision, Write):
            effects = [*decision, *self._rescheduled(aggregate, entry, before, before)]
            outcome = "probe" if command == "probe" else UNCHANGED
            return self.attempt(aggregate, entry, version, effects, outcome, unchanged), before

        head = decision.update_head
        after = Stored(next(self._versions), before.seq + bool(head), decision.value)
        write = NewVersion(
            after.version, after.seq, decision.fields, decision.state, head, decision.unless_field
        )
        effects = [*decision.also, *decision.letters]
        effects += self._rescheduled(aggregate, entry, before, after)
        reply = None if head else unchanged
        return self.attempt(aggregate, entry, version, effects, OK, reply, write), after

    def set_aside(
        self, aggregate: Aggregate[Any], entry: Entry, version: bytes, now: int
    ) -> Attempt:
        request = entry.request
        # A copy is not noted again, or a client that resends would renew its quarantine.
        effects = [] if request in self._quarantine else self._quarantine.add(request, now)
        effects += aggregate.after_failure(request, now)
        if _rings_a_lobby(entry):
            effects.append(schedule(self._keys, request.to, now + AFTER_A_BAD_TICK_MS))
        reply = Reply(request.ticket, "internal", "The server could not carry that out.")
        # A letter gets no receipt: it stays in its outbox, perhaps for a mended lobby.
        attempt = self.attempt(
            aggregate, entry._replace(letter=""), version, effects, SET_ASIDE, reply
        )
        return attempt._replace(entry=entry)

    def attempt(
        self,
        aggregate: Aggregate[Any],
        entry: Entry,
        version: bytes,
        effects: Effects,
        outcome: str,
        reply: Reply | None = None,
        write: NewVersion | None = None,
    ) -> Attempt:
        keys, to, sends_letters = self._keys, entry.request.to, False
        also: list[KeyWrite] = []
        for effect in effects:
            if isinstance(effect, Letter):
                also.append(post(keys, to, effect))
                sends_letters = True
                if reply and effect.request.ticket == reply.ticket:
                    reply = None
            else:
                also.append(effect)
        if reply and reply.ticket != NOBODY:
            also.append(("SPUBLISH", keys.replies(reply.ticket), reply.encode()))
        key = aggregate.key(to.id)
        command = commit(
            keys,
            stream=self._stream,
            entry=entry,
            key=key,
            expected=version,
            write=write,
            also=also,
        )
        return Attempt(entry, command, outcome, sends_letters)

    def _refuse(
        self, aggregate: Aggregate[Any], entry: Entry, version: bytes, refusal: Refusal
    ) -> Attempt:
        undoing = [Letter(entry.if_refused)] if entry.if_refused else []
        reply = Reply(entry.request.ticket, refusal.label, refusal.message)
        return self.attempt(aggregate, entry, version, undoing, refusal.code, reply)

    def _rescheduled(
        self, aggregate: Aggregate[Any], entry: Entry, before: Stored[Any], after: Stored[Any]
    ) -> list[KeyWrite]:
        was = None if before.value is None else aggregate.deadline(before.value)
        at = None if after.value is None else aggregate.deadline(after.value)
        # Queueing a tick moves the aggregate in the index, so a tick must always put it right.
        if at != was or _rings_a_lobby(entry):
            return [schedule(self._keys, entry.request.to, at)]
        return []


def _rings_a_lobby(entry: Entry) -> bool:
    return entry.request.to.kind != "room" and entry.request.command.type == "tick"
