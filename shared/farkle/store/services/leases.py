"""Which services are alive, and where each gateway has sockets."""

from typing import Any, Literal, NamedTuple, cast

from farkle.store.redis import scripts
from farkle.store.shard import Shard
from farkle.timeouts import TIMEOUTS, in_ms

Kind = Literal["gateway", "lobby", "engine"]


class Lease(NamedTuple):
    kind: Kind
    boot: str
    """A gateway's sockets are named after this, and swept when the lease is revoked."""
    version: str
    metrics: str
    """The host and port of the service's /metrics."""

    def encode(self) -> str:
        return " ".join(self)

    @classmethod
    def decode(cls, member: bytes) -> "Lease":
        kind, boot, version, metrics = member.decode().split(" ")[:4]
        return cls(cast(Kind, kind), boot, version, metrics)


class Registry:
    def __init__(self, home: Shard) -> None:
        self._link = home.link
        self._key = home.keys.leases

    async def take(self, lease: Lease) -> None:
        await self._run("take", lease.encode())

    async def renew(self, lease: Lease) -> bool:
        """False if it was revoked or lost. A lease that merely ran out is still renewed."""
        return bool(await self._run("renew", lease.encode()))

    async def give_up(self, lease: Lease) -> None:
        await self._link.call("ZADD", self._key, "XX", 0, lease.encode())

    async def services(self) -> list[Lease]:
        return sorted(map(Lease.decode, await self._run("live")))

    async def revoke_lapsed(self) -> list[Lease]:
        return list(map(Lease.decode, await self._run("revoke_lapsed")))

    async def forget(self, lease: Lease) -> None:
        await self._link.call("ZREM", self._key, lease.encode())

    async def _run(self, action: scripts.LeaseAction, lease: str = "") -> Any:
        run = scripts.lease(self._key, action, length_ms=in_ms(TIMEOUTS.lease), held=lease)
        return await self._link.call(*run)
