"""Commands that have been sent to a worker and not yet answered."""

import asyncio
import itertools
import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from farkle.protocol.internal import FOR_THE_ENGINE, Probe, Request
from farkle.protocol.internal.address import Address
from farkle.rules import Refusal
from farkle.store import Store
from farkle.store.data.entries import ANSWER, UNCHANGED, Reply, add_entry
from farkle.store.data.keys import Stream
from farkle.store.redis.connection import Command
from farkle.store.redis.errors import Full
from farkle.store.redis.link import RETRY_S
from farkle.store.shard import Shard
from farkle.timeouts import TIMEOUTS
from farkle_gateway.limits import BACKLOG
from farkle_gateway.routing.retry import STORAGE_FULL, unavailable

log = logging.getLogger(__name__)

COMMITTED = "committed"
"""Stands in for a reply when a command's answer is the update on its room's channel."""


@dataclass(slots=True)
class _Pending:
    ticket: str
    shard: Shard
    entry: Command
    deadline: float
    answer: asyncio.Future[Reply]
    on_commit: Callable[[], None] | None
    entry_id: bytes | None = None
    unsent: bool = False

    def send(self) -> None:
        self.unsent = False
        self.shard.link.send(self.entry).add_done_callback(self._sent)

    def refuse(self, refusal: Refusal) -> None:
        if not self.answer.done():
            self.answer.set_result(Reply(self.ticket, refusal.code, refusal.message))

    def _sent(self, sending: asyncio.Future[bytes]) -> None:
        error = None if sending.cancelled() else sending.exception()
        if error is None and not sending.cancelled():
            self.entry_id = sending.result()
        elif isinstance(error, Full):
            self.refuse(unavailable(STORAGE_FULL))
        else:
            self.unsent = True


class PendingCommands:
    """Each has a ticket, which its answer brings back.

    A room remembers its commands' ids and acts on each once, so when in doubt this resends.
    """

    def __init__(self, store: Store, gateway: str) -> None:
        self._store = store
        self._gateway = gateway
        self._numbers = itertools.count()
        self._waiting: dict[str, _Pending] = {}
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._overloaded: set[tuple[int, Stream]] = set()

    async def send(
        self, request: Request, deadline: float, on_commit: Callable[[], None] | None = None
    ) -> bool:
        """True if its update was published, False if it changed nothing; or raises `Refusal`.

        `on_commit` runs just before that update goes to the room's sockets.
        """
        to, command = request.to, request.command
        shard = self._store.shard_of(to)
        stream: Stream = "engine" if command.type in FOR_THE_ENGINE else "lobby"
        if self._overloaded and (shard.number, stream) in self._overloaded:
            raise unavailable("The server is overloaded.")
        ticket = self._new_ticket()
        sent = request._replace(ticket=ticket)
        if log.isEnabledFor(logging.DEBUG):
            log.debug("forwarded", extra=sent.described())
        entry = add_entry(shard.keys.stream(stream), sent)
        reply = await self._start(ticket, shard, entry, deadline, on_commit).answer
        return _unless_refused(reply).code == COMMITTED

    async def ask(self, entry_for: Callable[[str], Command], deadline: float) -> bytes:
        """Sends a question that belongs to no room. `entry_for` is given its ticket."""
        ticket = self._new_ticket()
        pending = self._start(ticket, self._store.home, entry_for(ticket), deadline)
        return _unless_refused(await pending.answer).text.encode()

    async def probe(self, shard: Shard, stream: Stream) -> bool:
        """Whether any worker is reading this stream."""
        ticket = self._new_ticket()
        entry = add_entry(
            shard.keys.stream(stream), Request(Address.room("probe"), Probe(), ticket=ticket)
        )
        pending = self._start(ticket, shard, entry, time.monotonic() + TIMEOUTS.probe)
        answered = (await pending.answer).code == UNCHANGED
        if pending.entry_id and not answered:
            shard.withdraw(stream, pending.entry_id)
        return answered

    def settle(self, reply: Reply) -> None:
        if (pending := self._waiting.pop(reply.ticket, None)) and not pending.answer.done():
            if pending.on_commit and reply.code == COMMITTED:
                pending.on_commit()
            pending.answer.set_result(reply)

    def resend(self, shard: Shard) -> None:
        """After a gap in pub/sub, which may have swallowed answers."""
        for pending in self._waiting.values():
            if pending.shard is shard and not pending.answer.done():
                pending.send()

    def note_backlog(self, lengths: Mapping[tuple[int, Stream], int]) -> None:
        """By shard and stream. One that is too long takes no more until it has shrunk."""
        self._overloaded = {stream for stream, length in lengths.items() if length > BACKLOG}

    def _new_ticket(self) -> str:
        return f"{self._gateway}.{next(self._numbers)}"

    def _start(
        self,
        ticket: str,
        shard: Shard,
        entry: Command,
        deadline: float,
        on_commit: Callable[[], None] | None = None,
    ) -> _Pending:
        pending = _Pending(ticket, shard, entry, deadline, self._loop.create_future(), on_commit)
        self._waiting[ticket] = pending
        pending.send()
        self._timer = self._timer or self._loop.call_later(RETRY_S, self._check_all)
        return pending

    def _check_all(self) -> None:
        """Refuses the late, and resends what Redis missed. A timer for each would cost more."""
        now = time.monotonic()
        for pending in list(self._waiting.values()):
            if pending.deadline <= now:
                pending.refuse(unavailable())
            if pending.answer.done():
                del self._waiting[pending.ticket]
            elif pending.unsent:
                pending.send()
        self._timer = self._loop.call_later(RETRY_S, self._check_all) if self._waiting else None


def _unless_refused(reply: Reply) -> Reply:
    if reply.code not in (COMMITTED, UNCHANGED, ANSWER):
        raise Refusal.labelled(reply.text, reply.code)
    return reply
