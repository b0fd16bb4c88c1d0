"""A player's open tables. They are noted on the way in, and checked as the list is read."""

import asyncio

from farkle.clock import now_ms
from farkle.protocol.state import STATE, TableState
from farkle.store.players.tokens import Identity
from farkle.store.store import Store

_ENTERING_MS = 60_000
"""A table is noted before it is entered, so for this long it stays noted without its player."""


async def tables_of(store: Store, identity: Identity) -> dict[str, TableState]:
    """By code, the public state of each table where the player has a place, the latest first."""
    player, shard = identity.player, store.shard_of_player(identity.player)
    key = shard.keys.tables_of(player)
    entries = await shard.link.call("ZRANGE", key, 0, -1, "REV", "WITHSCORES")
    noted = {code.decode(): at for code, at in entries}
    # A token from before this list was kept still knows its latest rooms.
    noted |= {code: 0 for code in identity.rooms if code not in noted}
    states = await asyncio.gather(*(_state_for(store, player, code) for code in noted))
    for (code, at), state in zip(noted.items(), states, strict=True):
        if not state and at and now_ms() - at > _ENTERING_MS:
            shard.link.try_to("ZREM", key, code)
    return {code: state for code, state in zip(noted, states, strict=True) if state}


async def _state_for(store: Store, player: str, code: str) -> TableState | None:
    shard = store.shard_of(code)
    members, state = await shard.link.call("HMGET", shard.keys.room(code), "members", "state")
    return STATE.validate_json(state) if player.encode() in (members or b"").split() else None
