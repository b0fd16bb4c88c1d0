"""A new device for a player who has shown a code or a key."""

import base64
import itertools

from farkle.store.players import codes, player_keys, tokens
from farkle.store.players.devices import devices_of, is_signed_out, sign_out
from farkle.store.players.notices import post_notice
from farkle.store.players.tables import tables_of
from farkle.store.players.tokens import Identity
from farkle.store.store import Store
from farkle.text import code_letters


async def with_code(store: Store, code: str, attempt: str, label: str) -> tuple[str, Identity]:
    maker = await codes.maker_of(store, code, attempt)
    token = _token_from(store, f"{codes.letters_in(code)} {attempt}")
    # At the limit, refuse a player who still has a device: they can choose which to sign out.
    # Someone whom the innkeeper lets in can't, so `_add_device` chooses for them.
    if any(one.digest == maker.digest for one in await devices_of(store, maker.player)):
        await codes.require_below_device_limit(store, maker.player, but_for=tokens.digest_of(token))
    await codes.spend(store, code, attempt)
    return token, await _add_device(store, maker, token, label)


async def with_key(store: Store, key: str, attempt: str, label: str) -> tuple[str, Identity]:
    owner = Identity(await player_keys.owner_of(store, key), "", [])
    # A program may use one id every time, and its earlier token may have been signed out.
    tries = (_token_from(store, f"{code_letters(key)} {n} {attempt}") for n in itertools.count())
    while await is_signed_out(store, tokens.digest_of(token := next(tries))):
        pass
    return token, await _add_device(store, owner, token, label)


async def _add_device(store: Store, known: Identity, token: str, label: str) -> Identity:
    """Signs out the longest unused if need be: each new address of the tavern adds a device."""
    rooms = known.rooms or list(await tables_of(store, known))[:1]
    new = Identity(known.player, tokens.digest_of(token), rooms)
    others = [one.digest for one in await devices_of(store, new.player) if one.digest != new.digest]
    for digest in others[codes.MOST_DEVICES - 1 :]:
        await sign_out(store, new.player, digest)
    await tokens.save(store, new, label)
    await post_notice(store, "devices", others)
    return new


def _token_from(store: Store, secret: str) -> str:
    """A repeat, whose first answer was lost, gets the same one."""
    return base64.urlsafe_b64encode(store.keyed_hash(f"token {secret}")).decode().rstrip("=")
