"""Tokens, which bring a player back. Only their hashes are stored.

Every socket is given one, and most never come to a table. Those are kept under keys of their own,
so that dropping an unused token can never take one that has just been used.
"""

import contextlib
import hashlib
import secrets
from dataclasses import dataclass

from farkle.clock import calendar_ms, now_ms
from farkle.ids import random_id
from farkle.store.data.lifetimes import keep_at_least, keep_for
from farkle.store.players.devices import is_signed_out
from farkle.store.players.lifetimes import lifetimes
from farkle.store.redis import scripts
from farkle.store.redis.errors import Full
from farkle.store.store import Store

MOST_TABLES = 200
"""A player's list of tables keeps those that they came to last."""
_PLAYER_ID_LENGTH = 10  # long enough to differ across a server; it is in every update many times


@dataclass(slots=True)
class Identity:
    player: str
    digest: str
    rooms: list[str]
    """Where the player may be, latest first. Only a hint: the room is the truth."""
    used: bool = False


async def issue(store: Store) -> tuple[str, Identity]:
    token = secrets.token_urlsafe(32)
    identity = Identity(random_id(_PLAYER_ID_LENGTH), digest_of(token), [])
    shard = store.shard_of(identity.digest)
    key = shard.keys.unused_token(identity.digest)
    await shard.link.call("SET", key, _encode(identity), "PX", lifetimes(store.settings).unused)
    return token, identity


async def cap_unused(store: Store, issued: Identity, origin: str, most: int) -> None:
    """Of the tokens given to one address, only the latest `most` are kept while unused.

    Nobody is refused, and nothing is lost: an unknown token simply gets a new player.
    """
    shard = store.shard_of(origin)
    key = shard.keys.tokens_given(origin)
    count, _ = await shard.link.call_all(
        [("RPUSH", key, issued.digest), ("PEXPIRE", key, lifetimes(store.settings).unused)]
    )
    if count > most and (oldest := await shard.link.call("LPOP", key)):
        its_shard = store.shard_of(oldest.decode())
        await its_shard.link.call("DEL", its_shard.keys.unused_token(oldest.decode()))


async def look_up(store: Store, token: str, label: str = "") -> Identity | None:
    """Counts as a use, which renews the token and its player's profile."""
    digest = digest_of(token)
    shard = store.shard_of(digest)
    used, unused = shard.keys.token(digest), shard.keys.unused_token(digest)
    as_used, as_unused, signed_out = await shard.link.call(
        "MGET", used, unused, shard.keys.signed_out(digest)
    )
    if signed_out or not (as_used or as_unused):
        return None
    _, player, *rooms = (as_used or as_unused).decode().split()
    identity = Identity(player, digest, rooms, used=bool(as_used))
    if as_used:
        with contextlib.suppress(Full):  # a full Redis must still let players back in
            ttl = await _note_use(store, identity, label)
            await shard.link.call(*keep_at_least(shard.keys, used, ttl))
    else:
        await shard.link.call("PEXPIRE", unused, lifetimes(store.settings).unused, "GT")
    return identity


async def was_signed_out(store: Store, token: str) -> bool:
    return await is_signed_out(store, digest_of(token))


async def save(store: Store, identity: Identity, label: str = "") -> None:
    """Marks the token as used, and notes its rooms."""
    shard, digest = store.shard_of(identity.digest), identity.digest
    ttl = await _note_use(store, identity, label, entering=next(iter(identity.rooms), ""))
    key = shard.keys.token(digest)
    await shard.link.call_all([keep_for(shard.keys, key, ttl), ("SET", key, _encode(identity))])
    shard.link.try_to("DEL", shard.keys.unused_token(digest))
    identity.used = True


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


async def _note_use(store: Store, identity: Identity, label: str, entering: str = "") -> int:
    """Gives the token's lifetime, which is longer for a player who has a profile or a club."""
    player, shard = identity.player, store.shard_of_player(identity.player)
    keys, ttl = shard.keys, lifetimes(store.settings)
    note = scripts.note_use(
        profile=keys.player(player),
        clubs=keys.clubs_of(player),
        devices=keys.devices(player),
        tables=keys.tables_of(player),
        lifetimes=keys.lifetimes,
        digest=identity.digest,
        now=now_ms(),
        date=calendar_ms(),
        room=entering,
        label=label,
        seated_ttl=ttl.seated,
        profile_ttl=ttl.profile,
        most_tables=MOST_TABLES,
    )
    return int(await shard.link.call(*note))


def _encode(identity: Identity) -> str:
    return " ".join(["1", identity.player, *identity.rooms])  # the first word is the format
