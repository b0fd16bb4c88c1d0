"""A backup is checked whole before any of it is written."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from farkle.clock import calendar_ms
from farkle.store.backup.items import Item, saved_as
from farkle.store.backup.key_names import key_names
from farkle.store.data.keys import Keys, noun_of
from farkle.store.redis.errors import StoreError
from farkle.store.rooms.stored import read_room
from farkle.store.store import DATA_FORMAT

_SHARD_TAG = re.compile(r"farkle:\{(0|[1-9][0-9]{0,2})\}:")
_MOST_SHARDS = 256
_LONGEST_MS = 2**53


class Backup(NamedTuple):
    """A whole backup, which this version can open."""

    items: Iterable[Item]
    """Can be gone through again."""
    shards: int
    secret: bytes
    open_ms: int
    """The open time at which it was made."""
    keys: int
    disk_bytes: int
    """On the high side, since Redis writes lengths and commands around the keys and values."""


def checked(items: Iterable[Item]) -> Backup:
    meta: dict[bytes, bytes] = {}
    fault: StoreError | None = None
    keys = size = last_shard = 0
    with key_names() as met:
        for key, parts in groupby(items, lambda item: item.key):
            try:
                last_shard = max(last_shard, shard_number(key))
                fields, key_bytes = _read_key(key, parts)
                if not met.add(key):
                    raise _damaged(key)
            except StoreError as error:
                # The description may come last, and say that the backup is merely newer.
                fault = fault or error
                continue
            meta = fields if key == Keys(0).meta else meta
            keys, size = keys + 1, size + key_bytes
    shards = _shards_in(meta)
    if fault:
        raise fault
    if last_shard >= shards:
        raise StoreError("The backup holds more shards than it says.")
    return Backup(items, shards, meta[b"secret"], _open_time_in(meta), keys, size)


def shard_number(key: str) -> int:
    if not ((tag := _SHARD_TAG.match(key)) and saved_as(key) and key.isprintable()):
        raise StoreError(f"The backup holds something unknown: {key!r}.")
    return int(tag[1])


def _read_key(key: str, parts: Iterable[Item]) -> tuple[dict[bytes, bytes], int]:
    """Gives the fields of a room or the description, and any key's size."""
    fields, size = dict[bytes, bytes](), 0
    for place, part in enumerate(parts):
        if not _is_well_formed(part) or (place and part.kind == "string"):
            raise _damaged(key)
        if noun_of(key) in ("room", "meta"):
            fields |= part.fields
        size += 700 + sum(map(len, part.values)) + 20 * len(part.values)
    if noun_of(key) == "room":
        _check_room(key, fields)
    return fields, size


def _shards_in(meta: Mapping[bytes, bytes]) -> int:
    try:
        version, count = int(meta[b"format"]), int(meta[b"shards"])
    except (KeyError, ValueError):
        version = count = 0
    if version > DATA_FORMAT:
        raise StoreError("The backup was made by a newer Farkle Tavern. Upgrade to restore it.")
    if not (version > 0 and 0 < count <= _MOST_SHARDS and meta.get(b"secret")):
        raise StoreError("The backup does not describe its data.")
    return count


def _open_time_in(meta: Mapping[bytes, bytes]) -> int:
    """Data without one starts its open time at the calendar's."""
    stored = meta.get(b"time", b"")
    return int(stored) if stored.isdigit() else calendar_ms()


def _check_room(key: str, fields: Mapping[bytes, bytes]) -> None:
    try:
        int(fields[b"seq"])
        json.loads(fields[b"state"])["players"]
        read_room(fields)
    except (KeyError, TypeError, ValueError):
        raise StoreError(f"This version cannot read {key!r} in the backup.") from None


def _is_well_formed(item: Item) -> bool:
    count = len(item.values)
    fits = {"string": count == 1, "list": True, "hash": count % 2 == 0, "zset": count % 2 == 0}
    return (
        item.kind == saved_as(item.key)
        and count > 0
        and fits.get(item.kind, False)
        and 0 <= item.ttl_ms < _LONGEST_MS
    )


def _damaged(key: str) -> StoreError:
    return StoreError(f"The backup is damaged at {key!r}.")
