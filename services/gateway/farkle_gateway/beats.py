"""Gives every socket its regular sign of life, a few at a time."""

import asyncio
import itertools
import time
from typing import Protocol

BEAT_S = 12
_AT_ONCE = 32
"""A crowd's beats are spread over their second, or every move would wait behind them."""


class Beating(Protocol):
    def beat(self) -> None: ...


class Beats:
    def __init__(self) -> None:
        self._groups: list[set[Beating]] = [set() for _ in range(BEAT_S)]

    def enrol(self, guest: Beating) -> set[Beating]:
        """Returns the set that the guest must leave when its socket closes."""
        group = min(self._groups, key=len)
        group.add(guest)
        return group

    async def run(self) -> None:
        """Each second is one group's."""
        for group in itertools.cycle(self._groups):
            began, guests = time.monotonic(), list(group)
            parts = len(guests) // _AT_ONCE + 1
            for part in range(parts):
                for guest in guests[part::parts]:
                    guest.beat()
                await asyncio.sleep(began + (part + 1) / parts - time.monotonic())
