"""The one script call that settles a command. `redis/lua/commit.lua` is its other half."""

import hashlib
from typing import NamedTuple

from farkle.clock import now_ms
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.store.data.entries import UNCHANGED, Reply
from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite
from farkle.store.redis import scripts
from farkle.store.redis.connection import Command

DONE, CONFLICT = b"done", b"conflict"
"""The script's other results, "taken" and "repeat", mean that the command was settled before."""


class Entry(NamedTuple):
    id: bytes
    """Empty for a command that came by no stream."""
    request: Request
    letter: str = ""
    """Its id, if it came from an outbox."""
    if_refused: Request | None = None


class NewVersion(NamedTuple):
    version: bytes
    seq: int
    fields: dict[str, bytes | str]
    state: bytes = b""
    update_head: bytes = b""
    unless_field: str = ""


def commit(
    keys: Keys,
    *,
    stream: str,
    entry: Entry,
    key: str,
    expected: bytes,
    write: NewVersion | None = None,
    also: list[KeyWrite],
) -> Command:
    """Without `write`, the aggregate stays as it is, and only `also` is carried out."""
    request = entry.request
    return scripts.commit(
        key=key,
        seen=keys.seen(str(request.to)),
        stream=stream,
        receipts=keys.receipts,
        snapshots=keys.snapshots,
        entry=entry.id,
        letter=entry.letter,
        now=now_ms() if entry.letter else 0,
        expected=expected,
        command_id=b"" if request.id is None else _digest(request.player, request.id),
        unless_field=write.unless_field if write else "",
        replies=keys.replies(request.ticket),
        repeated=Reply(request.ticket, UNCHANGED).encode(),
        state=write.state if write else b"",
        update_head=write.update_head if write else b"",
        fields={"stamp": write.version, "seq": write.seq, **write.fields} if write else {},
        also=also,
    )


def forget_id(keys: Keys, to: Address, player: str, command_id: str) -> KeyWrite:
    """For a command that was accepted here, and refused further along its chain."""
    return ("LREM", keys.seen(str(to)), 1, _digest(player, command_id))


def _digest(player: str, command_id: str) -> bytes:
    return hashlib.blake2b(f"{player} {command_id}".encode(), digest_size=8).digest()
