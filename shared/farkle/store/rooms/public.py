"""A table's public state, read without decoding its room."""

from farkle.protocol.state import STATE, State
from farkle.store.store import Store


async def table_state(store: Store, code: str) -> State | None:
    """None if the table is closed or gone."""
    shard = store.shard_of(code)
    members, state = await shard.link.call("HMGET", shard.keys.room(code), "members", "state")
    return STATE.validate_json(state) if members else None
