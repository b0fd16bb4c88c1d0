"""The writes that a commit may make beside its aggregate, each with the arguments that it takes."""

from collections.abc import Iterable
from typing import Literal

from farkle.store.redis.connection import Arg

Key = str
Value = bytes | str

_OfMany = tuple[Literal["HDEL", "ZREM", "LPUSH", "RPUSH"], Key, *tuple[Value, ...]]
KeyWrite = (
    tuple[Literal["DEL"], Key]
    | tuple[Literal["PEXPIRE"], Key, int]
    | tuple[Literal["SET", "SPUBLISH"], Key, Value]
    | tuple[Literal["HSET"], Key, str, Arg]
    | _OfMany
    | tuple[Literal["LREM"], Key, int, Value]
    | tuple[Literal["LTRIM"], Key, int, int]
    | tuple[Literal["ZADD"], Key, int, str]
    | tuple[Literal["ZADD"], Key, Literal["XX", "NX", "GT"], int, str]
    | tuple[Literal["XADD"], Key, Literal["*"], str, str, str, str]
)
"""A Redis command on one key of the commit's shard. It must be one that can't fail halfway."""


def append(key: Key, values: Iterable[Value]) -> _OfMany:
    return ("RPUSH", key, *values)


def delete_fields(key: Key, fields: Iterable[str]) -> _OfMany:
    return ("HDEL", key, *fields)
