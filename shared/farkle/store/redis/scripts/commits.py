"""The scripts that workers run for an aggregate."""

from collections.abc import Mapping, Sequence
from itertools import chain

from farkle.store.redis.connection import Arg, Command
from farkle.store.redis.scripts.script import Script

_COMMIT = Script("commit", uses="preserve")
_RING_DUE = Script("ring_due")
_SAVE_STANDINGS = Script("save_standings")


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


def save_standings(
    key: str, *, began_from: bytes, is_recount: bool, fields: Sequence[Arg]
) -> Command:
    return _SAVE_STANDINGS([key], began_from, int(is_recount), *fields)
