"""What the rest of the store holds in place of a connection, which may drop at any time."""

import asyncio
from collections.abc import Sequence
from typing import Any

from farkle.store.redis.connection import Arg, Command, Connection
from farkle.store.redis.server import Server

RETRY_S = 0.1


class Link:
    """A connection that is opened again when next needed. It never resends anything by itself."""

    def __init__(self, server: Server, key: str) -> None:
        self._server = server
        self._key = key
        self._connection: Connection | None = None
        self._opening: asyncio.Task[Connection] | None = None

    async def open(self) -> Connection:
        if self._connection and self._connection.is_open:
            return self._connection
        # All who wait share one attempt, so an outage costs one connect at a time.
        if self._opening is None or self._opening.done():
            self._opening = asyncio.create_task(self._connect())
            self._opening.add_done_callback(lambda task: task.cancelled() or task.exception())
        return await asyncio.shield(self._opening)

    async def call(self, *command: Arg) -> Any:
        return await (await self.open()).call(*command)

    def send(self, command: Command) -> asyncio.Future[Any]:
        """Like `call`, for a sender that goes on without waiting."""
        if self._connection and self._connection.is_open:
            return self._connection.call(*command)
        return asyncio.create_task(self.call(*command))

    async def call_all(self, commands: Sequence[Command]) -> list[Any]:
        return await (await self.open()).call_all(commands) if commands else []

    def try_to(self, *command: Arg) -> None:
        """Sends a command whose loss does no harm, if the link happens to be up."""
        if self._connection:
            self._connection.call(*command)

    def close(self) -> None:
        if self._opening:
            self._opening.cancel()
        if self._connection:
            self._connection.close()

    async def _connect(self) -> Connection:
        self._connection = await self._server.connect(self._key)
        return self._connection
