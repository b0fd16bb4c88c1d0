"""A player's key: a few words that sign them in at any address, for ever. Only its hash is stored.

The words are made up, of syllables that read alike in all our languages.
"""

import hashlib
import secrets

from farkle.rules.refusals import Refusal
from farkle.store.players.devices import is_signed_out, sign_out
from farkle.store.store import Store
from farkle.text import code_letters

_CONSONANTS, _VOWELS = "bdfgkmnprstvz", "aeiou"
_WORDS, _SYLLABLES = 4, 3  # 65 ** 12 keys: 72 bits


async def make_key(store: Store, player: str) -> str:
    """In place of any earlier one."""
    key = "-".join(_word() for _ in range(_WORDS))
    digest, own = _digest_of(key), store.shard_of_player(player)
    shard = store.shard_of(digest)
    await shard.link.call("SET", shard.keys.player_key(digest), player)
    if old := await own.link.call("SET", own.keys.key_of(player), digest, "GET"):
        await sign_out(store, player, old.decode())  # so that a restore doesn't revive it
        await _unlist(store, old.decode())
    return key


async def owner_of(store: Store, typed: str) -> str:
    """`key_of` must agree, so a crash while a key is being replaced leaves only one that works."""
    digest = _digest_of(typed)
    shard = store.shard_of(digest)
    player: str = (await shard.link.call("GET", shard.keys.player_key(digest)) or b"").decode()
    if player and await _key_of(store, player) == digest and not await is_signed_out(store, digest):
        return player
    raise Refusal("No player has this key. Check it: a newer one may have replaced it.", "bad_code")


async def has_key(store: Store, player: str) -> bool:
    return bool(await _key_of(store, player))


async def destroy_key(store: Store, player: str) -> None:
    """It is marked as a signed-out token is, so that restoring a backup doesn't bring it back."""
    if digest := await _key_of(store, player):
        await sign_out(store, player, digest)
        await _unlist(store, digest)
        own = store.shard_of_player(player)
        await own.link.call("DEL", own.keys.key_of(player))


async def _key_of(store: Store, player: str) -> str:
    own = store.shard_of_player(player)
    digest: bytes | None = await own.link.call("GET", own.keys.key_of(player))
    return digest.decode() if digest else ""


async def _unlist(store: Store, digest: str) -> None:
    shard = store.shard_of(digest)
    await shard.link.call("DEL", shard.keys.player_key(digest))


def _word() -> str:
    return "".join(secrets.choice(_CONSONANTS) + secrets.choice(_VOWELS) for _ in range(_SYLLABLES))


def _digest_of(typed: str) -> str:
    return hashlib.sha256(f"key {code_letters(typed)}".encode()).hexdigest()
