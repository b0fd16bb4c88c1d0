"""A game's log, which is its record once the game has ended."""

import json
import re
from collections import defaultdict
from typing import Any

from farkle.clock import now_ms, shown_date
from farkle.ids import random_id
from farkle.protocol.encoding import encode
from farkle.rules.refusals import Refusal
from farkle.store.data.lifetimes import drop_lifetime, keep_at_first_for
from farkle.store.rooms.sealed import sealed, sealed_until
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.timeouts import in_ms

_GAME_ID = re.compile(r"g([0-9]{1,3})-[0-9A-Za-z]{12}")


def new_game_id(shard: Shard) -> str:
    return game_id_in(shard.number)


def game_id_in(shard: int) -> str:
    return f"g{shard}-{random_id(12)}"


def is_game_id(text: str) -> bool:
    return bool(_GAME_ID.fullmatch(text))


def index_entry(game: str, origin: str) -> str:
    return f"{game} {origin}".rstrip()


def entries_to_evict(entries: list[bytes], count: int) -> list[bytes]:
    """Which of the index's entries, given oldest first, make room for the rest.

    Each time, the address that has the most records loses its oldest. So one that floods the
    server only pushes out its own. A record with no origin counts as an address of its own.
    """
    by_origin: dict[bytes, list[tuple[int, bytes]]] = defaultdict(list)
    for age, entry in enumerate(entries):
        by_origin[entry.partition(b" ")[2] or entry].append((age, entry))
    ranked = [
        (place - len(own), age, entry)
        for own in by_origin.values()
        for place, (age, entry) in enumerate(own)
    ]
    return [entry for _, _, entry in sorted(ranked)[:count]]


async def read_record(store: Store, game: str, unseal: bool = False) -> bytes:
    """The record's JSON. A game in play has none: its log holds the seed.

    What is read with `unseal` may hold today's seed, and must reach nobody as it is.
    """
    shard = _shard_of(store, game)
    entries = await shard.link.call("LRANGE", shard.keys.log(game), 0, -1) if shard else []
    if not entries or "ended" not in json.loads(entries[-1]):
        raise Refusal("There is no finished game with this id.", "no_such_game")
    start, *moves, end = entries
    if "format" not in json.loads(start):
        raise Refusal("This game was too long for its record to be kept.", "no_such_game")
    if not unseal and sealed_until(start):
        raise sealed()
    start, end = _with_shown_date(start, "started"), _with_shown_date(end, "ended")
    return b'%s,"moves":[%s],%s' % (start[:-1], b",".join(moves), end[1:])


def log_of(record: dict[str, Any]) -> list[str]:
    """The entries from which `read_record` would put this record together."""
    end = {name: record[name] for name in ("ended", "scores", "winners")}
    start = {name: value for name, value in record.items() if name not in (*end, "moves")}
    return [encode(entry).decode() for entry in (start, *record["moves"], end)]


async def keep_record(store: Store, game: str) -> None:
    """From now on it neither expires nor is pushed out."""
    shard = _shard_of(store, game)
    if shard is None or not await shard.link.call(
        "ZSCORE", shard.keys.lifetimes, shard.keys.log(game)
    ):
        return
    index, cursor = shard.keys.records, None
    while cursor != b"0":  # its entry also holds an origin, which isn't known here
        cursor, found = await shard.link.call(
            "ZSCAN", index, cursor or 0, "MATCH", f"{game}*", "COUNT", 1000
        )
        if found:
            await shard.link.call("ZREM", index, *found[::2])
    await shard.link.call(*drop_lifetime(shard.keys, shard.keys.log(game)))


async def release_record(store: Store, game: str, origin: str) -> None:
    """A record that was kept becomes an ordinary one, as if its game had just ended."""
    shard, ttl = _shard_of(store, game), in_ms(store.settings.record_ttl)
    if shard is None or not await shard.link.call("EXISTS", key := shard.keys.log(game)):
        return
    if await shard.link.call(*keep_at_first_for(shard.keys, key, ttl)):
        await shard.link.call("ZADD", shard.keys.records, now_ms() + ttl, index_entry(game, origin))


def _with_shown_date(entry: bytes, name: str) -> bytes:
    fields = json.loads(entry)
    date = shown_date(fields[name])
    return entry if date == fields[name] else encode(fields | {name: date})


def _shard_of(store: Store, game: str) -> Shard | None:
    named = _GAME_ID.fullmatch(game)
    return store.shards[int(named[1])] if named and int(named[1]) < len(store.shards) else None
