"""Reads every key worth keeping, while games go on."""

import json
from collections.abc import AsyncGenerator
from typing import Any

from farkle.store.backup.items import Item, saved_keys
from farkle.store.clubs.stored import decode_club
from farkle.store.data.keys import noun_of
from farkle.store.redis.connection import Command
from farkle.store.shard import Shard
from farkle.store.store import Store

_PAGE = 200
_READS: dict[str, Command] = {
    "string": ("GET",),
    "hash": ("HGETALL",),
    "list": ("LRANGE", 0, -1),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
}
# These are read with the room or the club that they belong to, and not again with the rest.
_READ_FIRST = (
    *("room", "letters", "clubs", "club", "club_link"),
    *("club_games", "club_standings", "club_chores"),
)


async def dump(store: Store) -> AsyncGenerator[Item, None]:
    """Every key worth keeping. A room is read at one instant with its ids and its game's log.

    A result moves from its room to an outbox and then to those who count it. Reading in that
    order may meet it twice, which does no harm, but can't miss it.
    """
    done: set[str] = set()
    for shard in store.shards:
        for key in await shard.scan():
            if noun_of(key) == "room":
                for item in await _read_room(shard, key.removeprefix(shard.keys.room(""))):
                    done.add(item.key)
                    yield item
        for item in await _read(shard, [shard.keys.outbox], ["list"]):
            yield item
    for shard in store.shards:
        for item in await _read_clubs(shard):
            yield item
    for shard in store.shards:
        saved = await saved_keys(shard)
        rest = [key for key in saved if key not in done and noun_of(key) not in _READ_FIRST]
        for start in range(0, len(rest), _PAGE):
            for item in await _read(shard, rest[start : start + _PAGE]):
                yield item


async def _read_room(shard: Shard, code: str) -> list[Item]:
    keys = shard.keys

    def game_of(state: bytes | None) -> str:
        return str(json.loads(state or b"{}").get("game", ""))

    while True:
        game = game_of(await shard.link.call("HGET", keys.room(code), "state"))
        names = [keys.room(code), keys.seen(code), keys.updates(code), keys.log(game)]
        items = await _read(shard, names, ["hash", "list", "list", "list"])
        if not items or items[0].key != names[0]:
            return []
        if game_of(items[0].fields[b"state"]) == game:
            return items


async def _read_clubs(shard: Shard) -> list[Item]:
    """Each club is read at one instant with its link, its games' order and its chores."""
    keys = shard.keys
    items: list[Item] = []
    origins: dict[bytes, bytes] = {}
    chores: list[bytes] = []
    for key in await shard.scan(starting="club:"):
        tag = key.removeprefix(keys.club(""))
        names = [key, keys.club_games(tag), keys.club_standings(tag), keys.club_chores]
        found = {item.key: item for item in await _read(shard, names, ["hash", "zset"] * 2)}
        if waiting := found.pop(keys.club_chores, None):
            chores += (name for name in waiting.values[1::2] if tag.encode() in name)
        items += found.values()
        if key in found and not (club := decode_club(found[key].fields[b"club"])).deleted:
            items.append(Item(keys.club_link(club.link), "string", 0, [tag.encode()]))
            origins[tag.encode()] = club.origin.encode()
    indexes = [
        Item(keys.clubs, "hash", 0, _as_arguments("hash", origins)),
        Item(keys.club_chores, "zset", 0, [part for name in chores for part in (b"0", name)]),
    ]
    return items + [index for index in indexes if index.values]


async def _read(shard: Shard, keys: list[str], kinds: list[str] | None = None) -> list[Item]:
    if kinds is None:
        kinds = [kind.decode() for kind in await shard.link.call_all([("TYPE", k) for k in keys])]
    present = [(key, kind) for key, kind in zip(keys, kinds, strict=True) if kind in _READS]
    reads: list[Command] = []
    for key, kind in present:
        reads += [(_READS[kind][0], key, *_READS[kind][1:]), ("PTTL", key)]
    *_, replies = await shard.link.call_all([("MULTI",), *reads, ("EXEC",)])
    return [
        Item(key, kind, max(ttl, 0), _as_arguments(kind, value))
        for (key, kind), value, ttl in zip(present, replies[::2], replies[1::2], strict=True)
        if value
    ]


def _as_arguments(kind: str, value: Any) -> list[bytes]:
    if kind == "hash":
        return [part for pair in value.items() for part in pair]
    if kind == "zset":
        return [part for member, score in value for part in (b"%d" % score, member)]
    return list(value) if kind == "list" else [value]
