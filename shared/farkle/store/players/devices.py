"""A player's devices. Each holds one token, and is known by that token's digest."""

from typing import NamedTuple

from farkle.clock import calendar_ms, now_ms, shown_date
from farkle.protocol.internal import Request
from farkle.settings import DAY
from farkle.store.data.lifetimes import keep_at_least, keep_for
from farkle.store.players.lifetimes import lifetimes
from farkle.store.redis.connection import Command
from farkle.store.store import Store

_ANNOUNCED_MS = DAY * 1000


class StoredDevice(NamedTuple):
    digest: str
    added: int
    used: int
    label: str


async def devices_of(store: Store, player: str) -> list[StoredDevice]:
    """Those whose tokens still work, the latest used first."""
    own, working = store.shard_of_player(player), []
    for device in await _noted(store, player):
        shard, digest = store.shard_of(device.digest), device.digest
        names = shard.keys.token(digest), shard.keys.signed_out(digest)
        token, signed_out = await shard.link.call("MGET", *names)
        if signed_out or (not token and calendar_ms() - device.used > _ANNOUNCED_MS):
            own.link.try_to("HDEL", own.keys.devices(player), digest)
        elif token:
            working.append(device)
    return sorted(working, key=lambda device: -device.used)


async def prolong(store: Store, player: str) -> None:
    """The player now has a profile or a club, so their tokens must last as long as that."""
    own, ttl = store.shard_of_player(player), lifetimes(store.settings).profile
    for device in await _noted(store, player):
        shard = store.shard_of(device.digest)
        await shard.link.call(*keep_at_least(shard.keys, shard.keys.token(device.digest), ttl))
    await own.link.call(*keep_for(own.keys, own.keys.devices(player), ttl))


async def prolong_recipient(store: Store, letter: Request) -> None:
    """A letter may have given its player a profile or a club."""
    if letter.to.kind == "player" and letter.command.type != "call_to_table":
        await prolong(store, letter.to.id)


async def sign_out(store: Store, player: str, digest: str) -> None:
    """Safe to repeat. It leaves a mark, since a socket that is still open may save the token."""
    shard, home, own = store.shard_of(digest), store.home, store.shard_of_player(player)
    ttl, now = lifetimes(store.settings).profile, now_ms()
    announce: list[Command] = [
        ("ZADD", home.keys.sign_outs, now, digest),
        ("ZREMRANGEBYSCORE", home.keys.sign_outs, 0, now - _ANNOUNCED_MS),
        ("PEXPIRE", home.keys.sign_outs, _ANNOUNCED_MS),
    ]
    # Announced first: after a crash in between, the device is still listed and can be tried again.
    await home.link.call_all([("MULTI",), *announce, ("EXEC",)])
    mark = shard.keys.signed_out(digest)
    await shard.link.call_all([keep_for(shard.keys, mark, ttl), ("SET", mark, 1)])
    await shard.link.call("DEL", shard.keys.token(digest), shard.keys.unused_token(digest))
    await own.link.call("HDEL", own.keys.push(player), digest)
    await own.link.call("HDEL", own.keys.devices(player), digest)


async def signed_out_since(store: Store, since: int) -> list[str]:
    """For gateways, which close those devices' sockets."""
    home = store.home
    digests = await home.link.call("ZRANGE", home.keys.sign_outs, since, "+inf", "BYSCORE")
    return [digest.decode() for digest in digests]


async def is_signed_out(store: Store, digest: str) -> bool:
    shard = store.shard_of(digest)
    return bool(await shard.link.call("EXISTS", shard.keys.signed_out(digest)))


async def _noted(store: Store, player: str) -> list[StoredDevice]:
    shard, found = store.shard_of_player(player), []
    for digest, value in (await shard.link.call("HGETALL", shard.keys.devices(player))).items():
        added, used, label = value.decode().split(" ", 2)
        found.append(
            StoredDevice(digest.decode(), shown_date(int(added)), shown_date(int(used)), label)
        )
    return found
