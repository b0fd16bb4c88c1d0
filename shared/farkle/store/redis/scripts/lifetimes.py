"""The scripts that give keys their lifetimes, and end them."""

from collections.abc import Mapping, Sequence

from farkle.store.redis.connection import Command
from farkle.store.redis.scripts.script import Script

_NOTE_USE = Script("note_use")
_REMOVE_OUTLIVED = Script("remove_outlived")
_TAKE_OVER_EXPIRIES = Script("take_over_expiries")
_ADD_RECORD = Script("add_record")


def note_use(
    *,
    profile: str,
    clubs: str,
    devices: str,
    tables: str,
    lifetimes: str,
    digest: str,
    now: int,
    date: int,
    room: str,
    label: str,
    seated_ttl: int,
    profile_ttl: int,
    most_tables: int,
) -> Command:
    names = [profile, clubs, devices, tables, lifetimes]
    return _NOTE_USE(names, digest, now, date, room, label, seated_ttl, profile_ttl, most_tables)


def add_record(
    log: str, lifetimes: str, index: str, *, ends: int, index_entry: str, entries: Sequence[bytes]
) -> Command:
    return _ADD_RECORD([log, lifetimes, index], ends, index_entry, *entries)


def remove_outlived(lifetimes: str, *, ends: Mapping[str, int]) -> Command:
    return _REMOVE_OUTLIVED([lifetimes, *ends], *ends.values())


def take_over_expiries(lifetimes: str, *, now: int, ends: Mapping[str, int]) -> Command:
    return _TAKE_OVER_EXPIRIES([lifetimes, *ends], now, *ends.values())
