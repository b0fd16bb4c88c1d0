"""The data as a whole: its format, its shards and its secret."""

import hmac
import itertools
import secrets
import zlib
from collections.abc import Iterator
from typing import Self

from farkle.protocol.internal.address import Address
from farkle.settings import Settings
from farkle.store.redis import scripts
from farkle.store.redis.durability import Durability, read_durability
from farkle.store.redis.errors import StoreError
from farkle.store.redis.server import Server
from farkle.store.services.leases import Registry
from farkle.store.shard import Shard
from farkle.text import CODE_ALPHABET, CODE_LENGTH

DATA_FORMAT = 3
CLUSTER_SHARDS = 16
_TUNNEL_S = 30


class Store:
    """The way in to Redis. `shards` is empty until `open` has read their number from the data."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.home = Shard(0, Server(settings.redis_url, settings.redis_cluster), settings)
        self.registry = Registry(self.home)
        self.shards: list[Shard] = []
        self.is_upgrading = False
        self._secret = secrets.token_hex(32).encode()

    async def __aenter__(self) -> Self:
        try:
            await self.open()
        except BaseException:
            self.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()

    async def open(self, upgrade: bool = False) -> None:
        """Reads the data's description, and writes it if Redis is new or came back empty.

        `upgrade` marks older data as ours and still to be upgraded, so that older services
        stop. A command that only looks must leave an older tavern running.
        """
        settings = self.settings
        usual = CLUSTER_SHARDS if settings.redis_cluster else 1
        wanted = len(self.shards) or settings.shards or usual
        describe = scripts.meta(
            self.home.keys.meta,
            data_format=DATA_FORMAT,
            shards=wanted,
            secret=self._secret,
            upgrade=upgrade,
        )
        version, count, self._secret, upgrading = await self.home.link.call(*describe)
        self.is_upgrading = bool(upgrading)
        if int(version) > DATA_FORMAT:
            raise StoreError("This data was written by a newer Farkle Tavern. Upgrade to open it.")
        if self.shards and int(count) != len(self.shards):
            raise StoreError(f"The data now has {int(count)} shards. Start the service again.")
        self.use_shards(int(count))

    def use_shards(self, count: int) -> None:
        more = range(len(self.shards) or 1, count)
        for shard in self.shards[count:]:
            shard.link.close()
        known = self.shards[:count] or [self.home]
        self.shards = [*known, *(Shard(each, self.home.server, self.settings) for each in more)]

    def close(self) -> None:
        for shard in self.shards or [self.home]:
            shard.link.close()

    async def ping(self) -> None:
        await self.home.link.call("PING")

    def shard_of(self, name: str | Address) -> Shard:
        """The shard of any name, such as a room's code or a token's digest."""
        return self.shards[zlib.crc32(str(name).encode()) % len(self.shards)]

    def shard_of_player(self, player: str) -> Shard:
        """Holds their profile, and their lists of devices, tables and clubs."""
        return self.shard_of(Address.player(player))

    def keyed_hash(self, text: str) -> bytes:
        """The same in every service, and unguessable without the data's secret."""
        return hmac.digest(self._secret, text.encode(), "sha256")

    def codes_for(self, player: str, command_id: str) -> Iterator[str]:
        """Room codes to try. A resent `create` gets the same ones, so it opens one room only."""
        for attempt in itertools.count():
            digest = self.keyed_hash(f"{attempt} {player} {command_id}")
            number, base = int.from_bytes(digest), len(CODE_ALPHABET)
            yield "".join(CODE_ALPHABET[number // base**at % base] for at in range(CODE_LENGTH))

    def origin_of(self, address: str) -> str:
        """A keyed hash of a visitor's address. The data never holds the address itself."""
        return self.keyed_hash(f"origin {address}")[:6].hex()

    async def announce_tunnel(self, url: str | None) -> None:
        """Tells every gateway the tunnel's address, for the next 30 seconds."""
        key = self.home.keys.tunnel
        await self.home.link.call(
            *(scripts.set_briefly(key, url, seconds=_TUNNEL_S) if url else ("DEL", key))
        )

    async def tunnel_url(self) -> str | None:
        url = await self.home.link.call("GET", self.home.keys.tunnel)
        return url.decode() if url else None

    async def durability(self) -> Durability:
        """Which promise holds on this Redis, and whether it may evict games."""
        return await read_durability(shard.link for shard in self.shards)
