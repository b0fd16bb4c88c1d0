"""Finding and greeting the Redis node that holds a shard."""

import asyncio
import logging
from urllib.parse import parse_qs, unquote, urlsplit

from farkle.store.connection import Command, Connection, OnMessage
from farkle.store.errors import Moved, StoreError, Unavailable
from farkle.store.scripts import SCRIPTS

log = logging.getLogger(__name__)

Address = tuple[str, int] | str
"""A host and port, or the path of a Unix socket."""

_CONNECT_S = 2
_MOST_REDIRECTS = 4
_FORMS = "redis://HOST:PORT, rediss://HOST:PORT or unix:///PATH"


class Server:
    """One Redis, or a cluster. Its URL may list several nodes: redis://a:6379,b:6379."""

    def __init__(self, url: str | None, cluster: bool) -> None:
        if not url:
            raise StoreError("Set FARKLE_REDIS_URL to the Redis to use, or run `farkle up`.")
        try:
            parts = urlsplit(url.strip())
            login, _, hosts = parts.netloc.rpartition("@")
            self._seeds: list[Address] = [unquote(parts.path)]
            database = parse_qs(parts.query).get("db", ["0"])[0]
            if parts.scheme != "unix":
                self._seeds = [_address(host) for host in hosts.split(",")]
                database = parts.path.strip("/") or database
            if parts.scheme not in ("redis", "rediss", "unix") or not database.isdigit():
                raise ValueError
        except ValueError:
            raise StoreError(f"FARKLE_REDIS_URL must look like {_FORMS}.") from None
        user, _, password = map(unquote, login.partition(":"))
        self._greeting: list[Command] = [
            ("HELLO", 3, *(("AUTH", user or "default", password) if login else ()))
        ]
        if int(database):
            self._greeting.append(("SELECT", database))
        self._tls = parts.scheme == "rediss"
        self._cluster = cluster
        self._nodes: list[Address] = []
        self._reachable = True
        self.name = hosts or parts.path

    async def connect(self, key: str, on_message: OnMessage | None = None) -> Connection:
        """A connection to the primary that holds `key`, with our scripts loaded."""
        problem: Exception | None = None
        for address in dict.fromkeys([*self._nodes, *self._seeds]):
            try:
                connection = await self._follow_redirects(address, key, on_message)
            except (OSError, Unavailable) as error:
                problem = error
                if address in self._nodes:  # try the others first next time
                    self._nodes = [*(node for node in self._nodes if node != address), address]
            else:
                if not self._reachable:
                    log.info("Redis is back")
                self._reachable = True
                return connection
        reason = getattr(problem, "strerror", None) or str(problem) or "no answer"
        if self._reachable:
            log.info("waiting for Redis", extra={"redis": self.name, "reason": reason})
        self._reachable = False
        raise Unavailable(f"Redis at {self.name} can't be reached ({reason}).")

    async def _follow_redirects(
        self, address: Address, key: str, on_message: OnMessage | None
    ) -> Connection:
        for _ in range(_MOST_REDIRECTS):
            try:
                return await self._greet(address, key, on_message)
            except Moved as moved:
                address = (moved.host or address[0], moved.port)
        raise Unavailable("the cluster's nodes disagree")

    async def _greet(self, address: Address, key: str, on_message: OnMessage | None) -> Connection:
        loop = asyncio.get_running_loop()
        connection = Connection(on_message)
        try:
            async with asyncio.timeout(_CONNECT_S):
                if isinstance(address, str):
                    await loop.create_unix_connection(lambda: connection, address)
                else:
                    await loop.create_connection(lambda: connection, *address, ssl=self._tls)
            hello, *_ = await connection.call_all(self._greeting)
            self._check(hello)
            if self._cluster:
                self._learn_nodes(await connection.call("CLUSTER", "SLOTS"))
            loads = [("SCRIPT", "LOAD", script.source) for script in SCRIPTS]
            await connection.call_all([("EXISTS", key), *loads])
        except BaseException:
            connection.close()
            raise
        return connection

    def _check(self, hello: dict[bytes, bytes]) -> None:
        version = hello[b"version"].decode()
        if int(version.partition(".")[0]) < 7:
            raise StoreError(f"Redis at {self.name} is version {version}; 7 or later is needed.")
        if (hello[b"mode"] == b"cluster") != self._cluster:
            kind, wanted = ("not a cluster", "off") if self._cluster else ("a cluster", "on")
            raise StoreError(f"Redis at {self.name} is {kind}: set FARKLE_REDIS_CLUSTER={wanted}.")

    def _learn_nodes(self, slots: list[list[list[bytes]]]) -> None:
        nodes = {(node[0].decode(), int(node[1])) for span in slots for node in span[2:] if node[0]}
        known = [node for node in self._nodes if node in nodes]
        self._nodes = [*known, *(node for node in nodes if node not in known)] or self._nodes


def _address(host: str) -> tuple[str, int]:
    parts = urlsplit(f"//{host}")
    if not parts.hostname:
        raise ValueError
    return parts.hostname, parts.port or 6379
