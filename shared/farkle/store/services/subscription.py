"""A gateway's subscriptions on one shard: its rooms, its clubs, and its channel for replies."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Protocol

from farkle.polling import seconds_to_next
from farkle.protocol.internal import NOBODY
from farkle.settings import DAY
from farkle.store.data.entries import Published, Reply
from farkle.store.redis.connection import Connection
from farkle.store.redis.errors import Unavailable
from farkle.store.redis.link import RETRY_S
from farkle.store.shard import Shard

_CHECK_S = 2
_ROOMS_OF_MS = 30 * DAY * 1000


class Snapshot(NamedTuple):
    seq: int
    members: str
    state: bytes


class Listener(Protocol):
    def on_reply(self, reply: Reply) -> None: ...

    async def on_gap(self, shard: Shard) -> None:
        """The link is up again, and whatever was published in between is lost."""


class Subscription:
    """Rooms are read over the same connection, so no read can overtake an earlier update."""

    def __init__(self, shard: Shard, gateway: str, listener: Listener) -> None:
        self.shard = shard
        self._listener = listener
        self._replies = shard.keys.replies(gateway).encode()
        self._channels: dict[bytes, Callable[[Published], None]] = {}
        self._connection: Connection | None = None

    @property
    def is_up(self) -> bool:
        return self._connection is not None and self._connection.is_open

    async def run(self) -> None:
        while True:
            connection = None
            try:
                connection = await self.shard.server.connect(self.shard.keys.meta, self._on_message)
                channels = [self._replies, *self._channels]
                subscribing = connection.call_all([("SSUBSCRIBE", each) for each in channels])
                self._connection = connection
                await subscribing
                await self._listener.on_gap(self.shard)
                while True:
                    try:
                        async with asyncio.timeout(seconds_to_next(_CHECK_S)):
                            await connection.closed.wait()
                    except TimeoutError:
                        # A replica serves subscribers too, but late: stay with the primary.
                        await connection.call("EXISTS", self.shard.keys.meta)
                    else:
                        break
            except Unavailable:
                await asyncio.sleep(RETRY_S)
            finally:
                if connection:
                    connection.close()

    async def listen(self, code: str, on_published: Callable[[Published], None]) -> None:
        await self.listen_at(self.shard.keys.room(code), on_published)

    async def listen_at(self, key: str, on_published: Callable[[Published], None]) -> None:
        """An aggregate's key is also its channel. Returns once the subscription holds."""
        self._channels[key.encode()] = on_published
        await self._up().call("SSUBSCRIBE", key)

    def stop_listening_at(self, key: str) -> None:
        if self._channels.pop(key.encode(), None) and self._connection:
            self._connection.call("SUNSUBSCRIBE", key)

    def stop_listening(self, code: str, boot: str) -> None:
        self.stop_listening_at(self.shard.keys.room(code))
        self.shard.link.try_to("SREM", self.shard.keys.rooms_of(boot), code)

    async def note_sockets_in(self, code: str, boot: str) -> None:
        """Before a socket enters a room, so that the lobby can sweep it if this gateway dies."""
        key = self.shard.keys.rooms_of(boot)
        await self.shard.link.call_all([("SADD", key, code), ("PEXPIRE", key, _ROOMS_OF_MS)])

    async def snapshot(self, code: str) -> Snapshot | None:
        key = self.shard.keys.room(code)
        seq, members, state = await self._up().call("HMGET", key, "seq", "members", "state")
        return Snapshot(int(seq), members.decode(), state) if seq else None

    async def seqs(self, codes: list[str]) -> list[int | None]:
        reads = [("HGET", self.shard.keys.room(code), "seq") for code in codes]
        return [seq and int(seq) for seq in await self._up().call_all(reads)] if reads else []

    async def recent_updates(self, code: str) -> list[Published]:
        """Of a quick-play room, oldest first."""
        messages = await self._up().call("LRANGE", self.shard.keys.updates(code), 0, -1)
        return list(map(Published.decode, messages))

    def show_briefly(self, code: str, json: bytes) -> None:
        """Publishes to a room without a commit or a `seq`."""
        message = Published(0, NOBODY, "", json).encode()
        self.shard.link.try_to("SPUBLISH", self.shard.keys.room(code), message)

    def _up(self) -> Connection:
        if self._connection is None:
            raise Unavailable("Redis has not been reached yet.")
        return self._connection

    def _on_message(self, channel: bytes, message: bytes) -> None:
        if on_published := self._channels.get(channel):
            on_published(Published.decode(message))
        elif channel == self._replies:
            self._listener.on_reply(Reply.decode(message))
