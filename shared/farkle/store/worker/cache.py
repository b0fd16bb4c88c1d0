"""A worker's copies of aggregates. The commit's version check makes a stale one harmless."""

import time
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from farkle.protocol.internal.address import Address
from farkle.store.redis.connection import Command
from farkle.store.redis.link import Link
from farkle.store.worker.aggregate import Aggregate, Stored
from farkle.store.worker.commit import CONFLICT, DONE

MOST_KEPT = 4096
KEPT_S = 60
_TRUSTED_BELOW = 0.2
"""Copies are decided on unchecked while a smaller share than this has lately proved stale."""
_MEMORY = 0.98
"""That share is a moving average, which keeps this much of itself at each new finding."""


class _Copy(NamedTuple):
    stored: Stored[Any]
    kept_at: float


class Unreadable(NamedTuple):
    version: bytes
    error: ValueError


class Cache:
    """A lone worker's copies are nearly always current, so it decides on them unchecked.

    Among several workers they rarely are, and reading first is cheaper than deciding twice.
    """

    def __init__(self, link: Link) -> None:
        self._link = link
        self._copies: OrderedDict[Address, _Copy] = OrderedDict()
        self._staleness = 0.0

    async def load(
        self, aggregates: Mapping[Address, Aggregate[Any]]
    ) -> dict[Address, Stored[Any] | Unreadable]:
        copies = self._copies
        found: dict[Address, Stored[Any] | Unreadable] = {
            name: copies[name].stored for name in aggregates if name in copies
        }
        trusted = self._staleness < _TRUSTED_BELOW
        wanted = {name: one for name, one in aggregates.items() if not (trusted and name in found)}
        if not wanted:
            return found
        reads: list[Command] = [
            ("HMGET", one.key(name.id), "stamp", "seq", *one.fields) for name, one in wanted.items()
        ]
        replies = await self._link.call_all(reads)
        for (name, aggregate), (version, seq, *values) in zip(wanted.items(), replies, strict=True):
            current = name in found and found[name].version == version
            if name in found:
                self._note(stale=not current)
            if not current:
                found[name] = _read(aggregate, version, seq, values)
        return found

    def keep(self, name: Address, stored: Stored[Any]) -> None:
        """Most tables are walked away from rather than closed, so the untouched are let go."""
        now, copies = time.monotonic(), self._copies
        copies.pop(name, None)
        if stored.value:
            copies[name] = _Copy(stored, now)
        if len(copies) > MOST_KEPT:
            copies.popitem(last=False)
        while copies and now - next(iter(copies.values())).kept_at > KEPT_S:
            copies.popitem(last=False)

    def report(self, name: Address, result: bytes) -> None:
        """Takes note of how a commit went."""
        if result != DONE:
            self._copies.pop(name, None)
        if self._staleness < _TRUSTED_BELOW:
            self._note(stale=result == CONFLICT)

    def clear(self) -> None:
        self._copies.clear()

    def _note(self, stale: bool) -> None:
        self._staleness = self._staleness * _MEMORY + stale * (1 - _MEMORY)


def _read(
    aggregate: Aggregate[Any], version: bytes | None, seq: bytes, values: list[bytes | None]
) -> Stored[Any] | Unreadable:
    if version is None:
        return Stored()
    fields = {name: value for name, value in zip(aggregate.fields, values, strict=True) if value}
    try:
        return Stored(version, int(seq), aggregate.read(fields))
    except ValueError as error:
        return Unreadable(version, error)
