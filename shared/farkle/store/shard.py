"""One shard's keys and link, and the small reads that many callers need."""

from collections.abc import AsyncIterator

from farkle.protocol.internal import Request
from farkle.settings import Settings
from farkle.store.data.entries import add_entry
from farkle.store.data.keys import Keys, Stream
from farkle.store.redis.connection import Command
from farkle.store.redis.link import Link
from farkle.store.redis.server import Server


class Shard:
    """A share of the rooms, with streams of its own, wholly on one Redis node."""

    def __init__(self, number: int, server: Server, settings: Settings) -> None:
        self.number = number
        self.server = server
        self.settings = settings
        self.keys = Keys(number)
        self.link = self.new_link()
        self.fullness = 0.0
        """The share of its limit that this shard's node holds, as `space` last measured it."""

    def new_link(self) -> Link:
        """A blocking read needs a connection to itself."""
        return Link(self.server, self.keys.meta)

    async def scan(self, kind: str | None = None, starting: str = "") -> list[str]:
        """This shard's keys, or those of one Redis type. It walks the whole node, so it is slow."""
        return sorted({key async for page in self.scan_pages(kind, starting) for key in page})

    async def scan_pages(
        self, kind: str | None = None, starting: str = ""
    ) -> AsyncIterator[list[str]]:
        """Like `scan`, but a few at a time. A key may come twice."""
        only = ("MATCH", f"{self.keys.prefix}{starting}*", *(("TYPE", kind) if kind else ()))
        async for keys in self._pages(("SCAN",), only):
            yield [key.decode() for key in keys]

    async def field_pages(self, key: str) -> AsyncIterator[list[str]]:
        """The names of a large hash's fields, a few at a time. One may come twice."""
        async for pairs in self._pages(("HSCAN", key)):
            yield [name.decode() for name in pairs[::2]]

    async def _pages(self, scan: Command, options: Command = ()) -> AsyncIterator[list[bytes]]:
        cursor = b""
        while cursor != b"0":
            cursor, page = await self.link.call(*scan, cursor or 0, "COUNT", 1000, *options)
            if page:
                yield page

    async def submit(self, stream: Stream, request: Request) -> bytes:
        entry: bytes = await self.link.call(*add_entry(self.keys.stream(stream), request))
        return entry

    def withdraw(self, stream: Stream, entry: bytes) -> None:
        self.link.try_to("XDEL", self.keys.stream(stream), entry)

    async def backlog(self, stream: Stream) -> int:
        """Entries are deleted as they are settled, so a stream's length is its lag."""
        return int(await self.link.call("XLEN", self.keys.stream(stream)))

    async def room_count(self) -> int:
        return int(await self.link.call("ZCARD", self.keys.due))

    async def has_room(self, code: str) -> bool:
        return bool(await self.link.call("HGET", self.keys.room(code), "members"))

    async def is_member(self, code: str, player: str) -> bool:
        members = await self.link.call("HGET", self.keys.room(code), "members")
        return player in (members or b"").decode().split()
