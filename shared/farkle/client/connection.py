"""Drives a `Session` over a websocket, and makes the connection again whenever it drops."""

import asyncio
import random
import socket
import ssl
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from farkle.client.address import Address
from farkle.client.errors import ClientError, Refused, TableLost, Unreachable
from farkle.client.session import Answered, News, Session
from farkle.client.wire import decode, encode
from farkle.protocol.clubs import ClubAnswer
from farkle.protocol.frames import Command, Frame
from farkle.protocol.messages import Advised, Beat, Error, Tale, Update, Welcome

PATIENCE = 8.0
"""Seconds to wait for a connection, for its welcome, and for the answer to a ping."""
FIRST_DELAY, LONGEST_DELAY = 0.1, 2.0
MOST_NEWS = 256


class Connection:
    def __init__(self, address: Address, session: Session) -> None:
        self.address, self.session = address, session
        self.clock_offset = 0.0
        """The server's clock less ours, in ms."""
        self._task: asyncio.Task[None] | None = None
        self._ended: BaseException | None = Unreachable("The client is not connected.")
        self._answers: dict[str, Update | Advised | Tale | ClubAnswer | Error | None] = {}
        self._news: deque[News] = deque(maxlen=MOST_NEWS)
        self._lost: TableLost | None = None
        self._to_tell: Frame | None = None
        self._changed = asyncio.Event()

    async def open(self) -> None:
        """Returns once welcomed and, if the token has a table, holding its state."""
        session, self._ended = self.session, None
        self._task = asyncio.create_task(self._run())
        try:
            await self.until(lambda: session.online and bool(session.state or not session.room))
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        self._ended = self._ended or Unreachable("The client is closed.")
        self._wake()
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def request(self, command: Command) -> Update | Advised | Tale | ClubAnswer:
        self._answers[command.id] = None
        self.session.submit(command)
        self._wake()
        try:
            await self.until(lambda: self._answers[command.id] is not None)
        finally:
            answer = self._answers.pop(command.id)
            self.session.withdraw(command)
            self._wake()
        if isinstance(answer, Error):
            raise Refused(answer.code, answer.message)
        assert answer
        return answer

    def tell(self, frame: Frame) -> None:
        """Sends a frame that has no answer. A later one replaces it if it is still waiting."""
        self._to_tell = frame
        self._wake()

    async def news(self) -> AsyncIterator[News]:
        while True:
            await self.until(lambda: bool(self._news))
            yield self._news.popleft()

    def check_table(self) -> None:
        if self.session.state is None:
            raise self._lost or TableLost("not_seated", "You are not at a table.")

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self._ended:
                raise self._ended
            await self._changed.wait()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _run(self) -> None:
        delay = FIRST_DELAY
        try:
            while True:
                try:
                    await self._converse()
                except (OSError, WebSocketException, ValueError, ClientError) as error:
                    if not self.session.player:
                        raise Unreachable(_explain(error, self.address.server)) from error
                    self._refuse_if_too_big(error)
                delay = FIRST_DELAY if self.session.online else min(delay * 2, LONGEST_DELAY)
                self._publish(self.session.dropped())
                await asyncio.sleep(delay * random.uniform(0.5, 1))
        except Exception as error:
            self._ended = error
        finally:
            self.session.dropped()
            self._wake()

    async def _converse(self) -> None:
        websocket = await connect(
            self.address.socket,
            proxy=None if self.address.is_local else True,
            additional_headers={"ngrok-skip-browser-warning": "1"},
            open_timeout=PATIENCE,
            ping_interval=PATIENCE,
            ping_timeout=PATIENCE,
            close_timeout=1,
        )
        writer = asyncio.create_task(self._write(websocket))
        try:
            await websocket.send(encode(self.session.hello()))
            async with asyncio.timeout(PATIENCE):
                while not self.session.online:
                    self._read(await websocket.recv())
            while True:
                self._read(await websocket.recv())
        finally:
            writer.cancel()
            await websocket.close()

    def _read(self, text: str | bytes) -> None:
        message = decode(text)
        if isinstance(message, Error) and not self.session.online:
            raise Refused(message.code, message.message)
        if isinstance(message, Welcome | Beat):
            self.clock_offset = message.now - time.time() * 1000
        if message:
            self._publish(self.session.received(message, time.monotonic()))

    async def _write(self, websocket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                frame = self.session.outgoing(time.monotonic())
                if frame is None and self.session.online:
                    frame, self._to_tell = self._to_tell, None
                if frame:
                    await websocket.send(encode(frame))
                    continue
                retry_at = self.session.retry_at
                with suppress(TimeoutError):
                    async with asyncio.timeout(retry_at and retry_at - time.monotonic()):
                        await self._changed.wait()

    def _publish(self, items: Iterable[News | Answered]) -> None:
        for item in items:
            if isinstance(item, Answered):
                if item.id in self._answers:
                    self._answers[item.id] = item.answer
            else:
                self._news.append(item)
                if isinstance(item, TableLost | Update):
                    self._lost = item if isinstance(item, TableLost) else None
        self._wake()

    def _refuse_if_too_big(self, error: Exception) -> None:
        """Sending such a command again would only end the next connection too."""
        close = error.rcvd if isinstance(error, ConnectionClosed) else None
        if close and close.code == CloseCode.MESSAGE_TOO_BIG and (sent := self.session.in_flight):
            longest = max(sent, key=lambda command: len(encode(command))).id
            refusal = Error(cause=longest, code="bad_message", message="That is too long to send.")
            self._publish(self.session.received(refusal, time.monotonic()))


def _explain(error: Exception, server: str) -> str:
    match error:
        case Refused():
            return f"{server} turned us away: {error}"
        case socket.gaierror():
            return f"The host of {server} was not found. Check the link and your network."
        case ssl.SSLError():
            return f"No secure connection could be made to {server} ({error.reason})."
        case TimeoutError():
            return f"{server} did not answer within {PATIENCE:g} seconds."
        case OSError():
            return f"No server answers at {server}."
        case InvalidStatus():
            status = error.response.status_code
            return f"{server} has no tavern open, or lets no websocket through (HTTP {status})."
        case ConnectionClosed():
            return f"{server} closed the connection before saying welcome."
    return f"What answers at {server} is not a Farkle Tavern server."
