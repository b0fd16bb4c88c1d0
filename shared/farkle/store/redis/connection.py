"""Pipelining on a socket that redis-py has opened and logged in on.

Its full client takes a pooled connection and a round trip for each command, and its PubSub
subscribes again unasked, which hides the gaps that a gateway must know of. Its reading wakes a task
for each reply, so here hiredis is fed straight from the socket.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, cast

import hiredis
from redis import RedisError, ResponseError
from redis.asyncio.connection import AbstractConnection, DefaultParser

from farkle.polling import seconds_to_next
from farkle.store.redis.errors import Stale, StoreError, Unavailable, error_from

log = logging.getLogger(__name__)

Arg = bytes | str | int
Command = tuple[Arg, ...]
OnMessage = Callable[[bytes, bytes], None]
OnError = Callable[[Command, StoreError], None]

_LOST = "The connection to Redis was lost."
_MORE = object()
# redis-py packs with this too, but first encodes each argument in Python.
_pack = cast(Callable[[Command], bytes], hiredis.pack_command)


class Connection(asyncio.Protocol):
    """Commands sent in one turn of the event loop leave in one write. It never reconnects."""

    def __init__(
        self,
        socket: AbstractConnection,
        silence_s: float,
        on_error: OnError,
        on_message: OnMessage | None = None,
    ) -> None:
        """`socket` is connected. It counts as dead once it has owed a reply for `silence_s`."""
        self._loop = asyncio.get_running_loop()
        # redis-py has no public way to hand over its socket.
        self._stream, socket._writer = cast(asyncio.StreamWriter, socket._writer), None
        self._transport = cast(asyncio.Transport, self._stream.transport)
        self._parser = hiredis.Reader(replyError=DefaultParser.parse_error, notEnoughData=_MORE)
        self._on_error = on_error
        self._on_message = on_message
        self._outgoing: list[bytes] = []
        self._unanswered: deque[Command] = deque()
        self._callers: deque[tuple[asyncio.Future[Any], int]] = deque()
        """Each with the number of replies in its list, or 0 if it wants one bare reply."""
        self._replies: list[Any] = []
        self._first_error: StoreError | None = None
        self._silence_s = silence_s
        self._silent_s = 0
        self._watchdog = self._loop.call_later(seconds_to_next(1), self._check_silence)
        self.is_open = True
        self.closed = asyncio.Event()
        if self._transport.is_closing():
            self.close()
        else:
            self._transport.set_protocol(self)

    def call(self, *command: Arg) -> asyncio.Future[Any]:
        return self._send((command,), 0)

    def call_all(self, commands: Sequence[Command]) -> asyncio.Future[list[Any]]:
        """The replies in order, or the first error among them. `commands` is not empty."""
        return self._send(commands, len(commands))

    def close(self) -> None:
        if not self.is_open:
            return
        self.is_open = False
        self._watchdog.cancel()
        self._stream.close()
        while self._callers:
            _fail(self._callers.popleft()[0], Unavailable(_LOST))
        self.closed.set()

    def data_received(self, data: bytes) -> None:
        parser = self._parser
        parser.feed(data)
        self._silent_s = 0
        try:
            while self.is_open and (reply := parser.gets()) is not _MORE:
                if type(reply) is hiredis.PushNotification:
                    self._take_push(reply)
                else:
                    self._take_reply(reply)
        except Exception:
            log.exception("a message from Redis could not be handled")
            self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self.close()

    def _send(self, commands: Sequence[Command], count: int) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        if not self.is_open:
            _fail(future, Unavailable(_LOST))
            return future
        packed = b"".join(map(_pack, commands))
        if not self._outgoing:
            self._loop.call_soon(self._write)
        self._outgoing.append(packed)
        self._unanswered.extend(commands)
        self._callers.append((future, count))
        return future

    def _write(self) -> None:
        packed, self._outgoing = b"".join(self._outgoing), []
        if not self._transport.is_closing():
            self._transport.write(packed)

    def _take_push(self, push: list[bytes]) -> None:
        if push[0] == b"smessage" and self._on_message:
            self._on_message(push[1], push[2])
        elif self._unanswered and self._unanswered[0][0] == push[0].decode().upper():
            self._take_reply(push)
        else:
            self.close()  # unsubscribed unasked: the slot has moved to another node

    def _take_reply(self, reply: Any) -> None:
        # Such errors as "still loading" are about the connection, and not about one command.
        is_fatal = isinstance(reply, RedisError) and not isinstance(reply, ResponseError)
        if is_fatal or not self._unanswered:
            self.close()
            return
        command = self._unanswered.popleft()
        if isinstance(reply, ResponseError):
            self._note_error(command, reply)
        elif command[0] == "EXEC":  # it succeeds even when a command inside it has failed
            for each in reply or ():
                if isinstance(each, ResponseError):
                    self._note_error(command, each)
        future, count = self._callers[0]
        if count:
            self._replies.append(reply)
            if len(self._replies) < count:
                return
            reply, self._replies = self._replies, []
        self._callers.popleft()
        if error := self._first_error:
            self._first_error = None
            _fail(future, error)
            if isinstance(error, Stale):
                self.close()
        elif not future.done():
            future.set_result(reply)

    def _note_error(self, command: Command, reply: ResponseError) -> None:
        error = error_from(reply)
        self._first_error = self._first_error or error
        self._on_error(command, error)

    def _check_silence(self) -> None:
        # Counted in checks rather than seconds, so that a frozen process doesn't blame Redis.
        self._silent_s = self._silent_s + 1 if self._callers else 0
        if self._silent_s > self._silence_s:
            self.close()
        else:
            self._watchdog = self._loop.call_later(seconds_to_next(1), self._check_silence)


def _fail(future: asyncio.Future[Any], error: StoreError) -> None:
    if not future.done():
        future.set_exception(error)
        future.exception()  # a sender that doesn't wait for its reply is not a bug to log
