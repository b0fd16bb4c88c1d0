"""Waiting, outside any commit, for an aggregate's letters to arrive."""

import asyncio
import contextlib

from farkle.protocol.internal.address import Address
from farkle.store.data.letters import is_for, is_from
from farkle.store.store import Store

_LOOK_AGAIN_S = 0.02
_UNHURRIED_S = 0.5
_PATIENCE_S = 3
_LATEST = 256


async def until_delivered(store: Store, *senders: Address) -> None:
    """Waits for the letters of each sender in turn, so that an answer comes after their effects.

    It gives up before long, since they will be delivered in any case.
    """
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_S):
            for sender in senders:
                while await _letters_from(store, sender):
                    await asyncio.sleep(_LOOK_AGAIN_S)


async def until_received(store: Store, sender: Address, recipient: Address) -> None:
    """Never gives up, for a caller whose answer would be wrong before the letters arrive."""
    while any(is_for(recipient, letter) for letter in await _letters_from(store, sender)):
        await asyncio.sleep(_LOOK_AGAIN_S)


async def until_passed_on(store: Store, sender: Address) -> None:
    """Waits for what is now in the lobby's stream to be decided, and for the sender's letters."""
    shard = store.shard_of(sender)
    call, stream = shard.link.call, shard.keys.lobby
    last = await call("XREVRANGE", stream, "+", "-", "COUNT", 1)
    while last and await call("XRANGE", stream, "-", last[0][0], "COUNT", 1):
        await asyncio.sleep(_UNHURRIED_S)
    while await _letters_from(store, sender):
        await asyncio.sleep(_UNHURRIED_S)


async def _letters_from(store: Store, sender: Address) -> list[bytes]:
    shard = store.shard_of(sender)
    latest = await shard.link.call("LRANGE", shard.keys.outbox, -_LATEST, -1)
    return [stored for stored in latest if is_from(sender, stored)]
