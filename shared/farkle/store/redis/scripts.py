"""The Lua scripts, each behind one typed function that gives the command to run it.

Every new connection loads them, since a restart empties Redis's cache.
"""

import hashlib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from itertools import chain
from typing import Literal, NamedTuple

from farkle.store.redis.connection import Arg, Command

SCRIPTS: list["Script"] = []


class Script:
    """Calling one gives the command that runs it. Making one adds it to `SCRIPTS`."""

    def __init__(self, name: str, uses: str | None = None) -> None:
        """`uses` names a file of functions. It goes after the first line, which may have flags."""
        first, rest = _source(name).split(b"\n", 1)
        self.source = b"\n".join([first, _source(uses), rest] if uses else [first, rest])
        self._sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()
        SCRIPTS.append(self)

    def __call__(self, keys: Sequence[str], *args: Arg) -> Command:
        return ("EVALSHA", self._sha, len(keys), *keys, *args)


def _source(name: str) -> bytes:
    return (files("farkle.store.redis") / "lua" / f"{name}.lua").read_bytes()


_COMMIT = Script("commit", uses="preserve")
_SNAPSHOT = Script("snapshot", uses="preserve")
_SNAPSHOT_READ = Script("snapshot_read")
_RING_DUE = Script("ring_due")
_META = Script("meta")
_LEASE = Script("lease")
_PICK_QUICK = Script("pick_quick")
_SHARED_TIME = Script("shared_time")
_SWAP_IN = Script("swap_in")
_JOB_ADD = Script("job_add")
_JOB_CLAIM = Script("job_claim")
_JOB_FINISH = Script("job_finish")
_RESCORE = Script("rescore")
_SAVE_STANDINGS = Script("save_standings")
_NOTE_USE = Script("note_use")
_REMOVE_OUTLIVED = Script("remove_outlived")
_TAKE_OVER_EXPIRIES = Script("take_over_expiries")
_RENEW_STREAM = Script("renew_stream")
_SET_BRIEFLY = Script("set_briefly")
_ADD_RECORD = Script("add_record")

LeaseAction = Literal["take", "renew", "live", "revoke_lapsed"]


class JobKeys(NamedTuple):
    queue: str
    questions: str
    results: str
    ages: str


def commit(
    *,
    key: str,
    seen: str,
    stream: str,
    receipts: str,
    snapshots: str,
    entry: bytes,
    letter: str,
    now: int,
    expected: bytes,
    command_id: bytes,
    unless_field: str,
    replies: str,
    repeated: bytes,
    state: bytes,
    update_head: bytes,
    fields: Mapping[str, Arg],
    also: Sequence[Command],
) -> Command:
    names = [key, seen, stream, receipts, snapshots]
    runs: list[Arg] = [2 * len(fields), *chain.from_iterable(fields.items())]
    for command in also:
        runs += (len(command), *command)
        if command[0] != "SPUBLISH" and command[1] not in names:
            names.append(str(command[1]))
    checks = entry, expected, command_id, unless_field
    return _COMMIT(names, *checks, replies, repeated, state, update_head, letter, now, *runs)


def ring_due(
    due: str, stream: str, *, now: int, again_at: int, field: str, header_tail: str, tick: str
) -> Command:
    return _RING_DUE([due, stream], now, again_at, field, header_tail, tick)


def meta(key: str, *, data_format: int, shards: int, secret: bytes, upgrade: bool) -> Command:
    return _META([key], data_format, shards, secret, int(upgrade))


def lease(leases: str, action: LeaseAction, *, length_ms: int, held: str) -> Command:
    return _LEASE([leases], action, length_ms, held)


def pick_quick(quick: str, due: str, *, proposed: str, now: int, forget_at: int) -> Command:
    return _PICK_QUICK([quick, due], proposed, now, forget_at)


def shared_time(key: str, calendar: str, *, callers: int, gap_ms: int, only_looks: bool) -> Command:
    return _SHARED_TIME([key, calendar], callers, gap_ms, int(only_looks))


def open_snapshot(snapshots: str, snapshot: str, indexes: Sequence[str], length_ms: int) -> Command:
    return _SNAPSHOT([snapshots, *indexes], snapshot, length_ms)


def preserve(snapshots: str, keys: Sequence[str]) -> Command:
    """Send it just before changing keys, outside a commit, that must agree with an aggregate."""
    return _SNAPSHOT([snapshots, *keys])


def read_snapshot(snapshot: str, key: str, cursor: bytes, was_copied: int) -> Command:
    return _SNAPSHOT_READ([snapshot, key], cursor, was_copied)


def swap_in(nouns: Sequence[str], shares: Sequence[tuple[str, str, int]]) -> Command:
    """Each share has a shard's list of staged keys, its prefix, and how long that list must be."""
    checks = (part for _, prefix, count in shares for part in (prefix, count))
    return _SWAP_IN([listed for listed, *_ in shares], " ".join(nouns), *checks)


def job_add(
    keys: JobKeys,
    spent: str,
    *,
    name: str,
    question: bytes,
    size: int,
    most_waiting: int,
    cost: int,
    allowance: int,
    keep_s: int,
) -> Command:
    names = [keys.queue, keys.questions, keys.results, spent]
    return _JOB_ADD(names, name, question, size, most_waiting, cost, allowance, keep_s)


def job_claim(keys: JobKeys, *, now: int, lapses: int) -> Command:
    return _JOB_CLAIM([keys.queue, keys.questions], now, lapses)


def job_finish(
    keys: JobKeys, *, name: str, result: bytes, now: int, keep_s: int, most_bytes: int, most: int
) -> Command:
    return _JOB_FINISH(keys, name, result, now, keep_s, most_bytes, most)


def rescore(key: str, member: str, *, old: int, new: int | None) -> Command:
    return _RESCORE([key], member, old, "" if new is None else new)


def save_standings(
    key: str, *, began_from: bytes, is_recount: bool, fields: Sequence[Arg]
) -> Command:
    return _SAVE_STANDINGS([key], began_from, int(is_recount), *fields)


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


def remove_outlived(lifetimes: str, *, ends: Mapping[str, int]) -> Command:
    return _REMOVE_OUTLIVED([lifetimes, *ends], *ends.values())


def take_over_expiries(lifetimes: str, *, now: int, ends: Mapping[str, int]) -> Command:
    return _TAKE_OVER_EXPIRIES([lifetimes, *ends], now, *ends.values())


def renew_stream(stream: str, *, group: str) -> Command:
    return _RENEW_STREAM([stream], group)


def set_briefly(key: str, value: str, *, seconds: int) -> Command:
    return _SET_BRIEFLY([key], value, seconds)


def add_record(
    log: str, lifetimes: str, index: str, *, ends: int, index_entry: str, entries: Sequence[bytes]
) -> Command:
    return _ADD_RECORD([log, lifetimes, index], ends, index_entry, *entries)
