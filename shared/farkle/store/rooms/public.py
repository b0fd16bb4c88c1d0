"""A table's public state and latest results, read without decoding its room."""

from farkle.protocol.internal.results import GameResult
from farkle.protocol.state import STATE, State
from farkle.store.data.documents import from_document
from farkle.store.store import Store


async def table_state(store: Store, code: str) -> State | None:
    """None if the table is closed or gone."""
    shard = store.shard_of(code)
    members, state = await shard.link.call("HMGET", shard.keys.room(code), "members", "state")
    return STATE.validate_json(state) if members else None


async def recent_results(store: Store, code: str) -> list[GameResult]:
    shard = store.shard_of(code)
    stored = await shard.link.call("LRANGE", shard.keys.results(code), 0, -1)
    return [from_document(each, GameResult) for each in stored]
