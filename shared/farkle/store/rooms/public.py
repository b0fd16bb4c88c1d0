"""A table's public state, read without decoding its room."""

from farkle.protocol.state import STATE, State, TableState
from farkle.store.data.keys import id_in
from farkle.store.store import Store


async def table_state(store: Store, code: str) -> State | None:
    """None if the table is closed or gone."""
    shard = store.shard_of(code)
    members, state = await shard.link.call("HMGET", shard.keys.room(code), "members", "state")
    return STATE.validate_json(state) if members else None


async def every_table(store: Store) -> dict[str, TableState]:
    tables: dict[str, TableState] = {}
    for shard in store.shards:
        for key in await shard.scan("hash", "room:"):
            code = id_in(key)
            if state := await table_state(store, code):
                tables[code] = state
    return tables
