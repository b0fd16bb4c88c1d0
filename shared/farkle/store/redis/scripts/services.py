"""The scripts by which services agree on the format, the time and who is alive."""

from typing import Literal

from farkle.store.redis.connection import Command
from farkle.store.redis.scripts.script import Script

_META = Script("meta")
_LEASE = Script("lease")
_SHARED_TIME = Script("shared_time")
_RENEW_STREAM = Script("renew_stream")

LeaseAction = Literal["take", "renew", "live", "revoke_lapsed"]


def meta(key: str, *, data_format: int, shards: int, secret: bytes, upgrade: bool) -> Command:
    return _META([key], data_format, shards, secret, int(upgrade))


def lease(leases: str, action: LeaseAction, *, length_ms: int, held: str) -> Command:
    return _LEASE([leases], action, length_ms, held)


def shared_time(key: str, calendar: str, *, callers: int, gap_ms: int, only_looks: bool) -> Command:
    return _SHARED_TIME([key, calendar], callers, gap_ms, int(only_looks))


def renew_stream(stream: str, *, group: str) -> Command:
    return _RENEW_STREAM([stream], group)
