"""The record of a game that no table has played. Its id was made up on a device."""

import json
from typing import NamedTuple

from farkle.clock import now_ms
from farkle.rules.refusals import Refusal
from farkle.store.redis import scripts
from farkle.store.rooms.records import index_entry
from farkle.store.store import Store
from farkle.timeouts import in_ms


class StoredRecord(NamedTuple):
    seed: str | None
    scores: dict[str, int] | None


async def add_record(store: Store, game: str, entries: list[bytes], origin: str) -> StoredRecord:
    """Stores it unless the id has a record already. Gives whichever record the id now has."""
    number = int(game[1 : game.index("-")])
    if number >= len(store.shards):
        raise Refusal("Begin the id of the 'game' with g0-.", "bad_result")
    shard = store.shards[number]
    adding = scripts.add_record(
        shard.keys.log(game),
        shard.keys.lifetimes,
        shard.keys.records,
        ends=now_ms() + in_ms(store.settings.record_ttl),
        index_entry=index_entry(game, origin),
        entries=entries,
    )
    start, end = map(json.loads, await shard.link.call(*adding))
    if "ended" not in end:
        raise Refusal("A table is still playing the game with this id.", "wrong_phase")
    return StoredRecord(start.get("seed"), end.get("scores"))
