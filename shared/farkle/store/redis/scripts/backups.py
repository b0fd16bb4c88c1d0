"""The scripts that take a snapshot, and put a restored one in place."""

from collections.abc import Sequence

from farkle.store.redis.connection import Command
from farkle.store.redis.scripts.script import Script

_SNAPSHOT = Script("snapshot", uses="preserve")
_SNAPSHOT_READ = Script("snapshot_read")
_SWAP_IN = Script("swap_in")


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
