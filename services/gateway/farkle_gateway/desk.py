"""Commands on their way to a worker, each with a ticket that its answer brings back."""

import asyncio
import contextlib
import itertools
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from farkle.protocol.commands import Bank, Roll
from farkle.protocol.internal import LegacyRoll, Probe, Request
from farkle.rules import Refusal
from farkle.store import Store, Unavailable, questions
from farkle.store.entries import ANSWER, UNCHANGED, Reply
from farkle.store.errors import Full
from farkle.store.keys import Stream
from farkle.store.link import RETRY_S
from farkle.store.shard import Shard

log = logging.getLogger(__name__)

PATIENCE_S = 4.7
"""Clients are promised an answer within 5 s."""
COMMITTED = "committed"
_ENGINE_COMMANDS = (Roll, Bank, LegacyRoll)
_PROBE_S = 1.5
_T = TypeVar("_T")


def unavailable(why: str = "The server is not answering.") -> Refusal:
    return Refusal(f"{why} Try again in a moment.", "unavailable")


@dataclass(slots=True)
class _Ticket:
    shard: Shard
    send: Callable[[], Awaitable[object]]
    answer: asyncio.Future[Reply]
    on_commit: Callable[[], None] | None


class Desk:
    """Sending twice is safe, since a room knows its commands' ids. So when in doubt, it resends."""

    def __init__(self, store: Store, gateway: str) -> None:
        self._store = store
        self._gateway = gateway
        self._numbers = itertools.count()
        self._open: dict[str, _Ticket] = {}
        self.clogged: set[tuple[int, Stream]] = set()
        """Streams, by shard, that are too long to take more."""

    async def ask(
        self, request: Request, deadline: float, on_commit: Callable[[], None] | None = None
    ) -> bool:
        """True if its update was published, False if it changed nothing; or raises `Refusal`.

        `on_commit` runs just before that update goes to the room's sockets.
        """
        shard = self._store.shard_of(request.room)
        stream: Stream = "engine" if isinstance(request.command, _ENGINE_COMMANDS) else "lobby"
        if self.clogged and (shard.number, stream) in self.clogged:
            raise unavailable("The server is overloaded.")
        name = self._new_name()
        sent = Request(request.room, request.command, request.player, request.socket, name)
        if log.isEnabledFor(logging.DEBUG):
            log.debug("forwarded", extra=sent.described())
        reply = await self._wait(
            name, shard, lambda: shard.submit(stream, sent), deadline, on_commit
        )
        return reply.code == COMMITTED

    async def consult(self, topic: questions.Topic, question: bytes, deadline: float) -> bytes:
        """The solver's answer, as JSON."""
        name, home = self._new_name(), self._store.home
        reply = await self._wait(
            name, home, lambda: questions.ask(home, name, topic, question), deadline
        )
        return reply.text.encode()

    async def answers(self, shard: Shard, stream: Stream) -> bool:
        """Whether any worker is reading this stream."""
        probe = Request("probe", Probe(), ticket=self._new_name())
        entries = []

        async def send() -> None:
            entries.append(await shard.submit(stream, probe))

        try:
            await self._wait(probe.ticket, shard, send, time.monotonic() + _PROBE_S)
        except Refusal:
            for entry in entries:
                shard.withdraw(stream, entry)
            return False
        return True

    def settle(self, reply: Reply) -> None:
        if (ticket := self._open.pop(reply.ticket, None)) and not ticket.answer.done():
            if ticket.on_commit and reply.code == COMMITTED:
                ticket.on_commit()
            ticket.answer.set_result(reply)

    async def resend(self, shard: Shard) -> None:
        """After a gap in pub/sub, which may have swallowed answers."""
        sends = [ticket.send() for ticket in self._open.values() if ticket.shard is shard]
        for failure in await asyncio.gather(*sends, return_exceptions=True):
            if isinstance(failure, Exception) and not isinstance(failure, Unavailable):
                raise failure

    def _new_name(self) -> str:
        return f"{self._gateway}.{next(self._numbers)}"

    async def _wait(
        self,
        name: str,
        shard: Shard,
        send: Callable[[], Awaitable[object]],
        deadline: float,
        on_commit: Callable[[], None] | None = None,
    ) -> Reply:
        answer: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._open[name] = _Ticket(shard, send, answer, on_commit)
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                while not answer.done():
                    try:
                        await send()
                        break
                    except Full:
                        raise unavailable("The server's storage is full.") from None
                    except Unavailable:
                        await asyncio.sleep(RETRY_S)
                await answer
        except TimeoutError:
            if not answer.done() or answer.cancelled():
                raise unavailable() from None
        finally:
            self._open.pop(name, None)
        reply = answer.result()
        if reply.code not in (COMMITTED, UNCHANGED, ANSWER):
            raise Refusal(reply.text, reply.code)
        return reply


async def patiently(deadline: float, attempt: Callable[[], Awaitable[_T]]) -> _T:
    """Rides out a short outage of Redis."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(deadline - time.monotonic()):
            while True:
                try:
                    return await attempt()
                except Full:
                    raise unavailable("The server's storage is full.") from None
                except Unavailable:
                    await asyncio.sleep(RETRY_S)
    raise unavailable()
