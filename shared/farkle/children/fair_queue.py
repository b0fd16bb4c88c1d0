"""Gives one process to one question at a time, and first to whoever has lately had least of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from math import inf
from typing import NamedTuple

_HALF_LIFE_S = 10
_FORGOTTEN_S = 0.001


class Waiter(NamedTuple):
    """Whoever waits for an answer. An address has one share, which its tables split."""

    origin: str = ""
    """Stands for the address."""
    table: str = ""
    deadline: float = inf
    """When they stop waiting, by `time.monotonic`."""


class NoAnswer(Exception):
    """Nobody waits for it any longer, or the process has failed."""


class FairQueue:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._is_taken = False
        self._waiting: dict[asyncio.Future[bool], Waiter] = {}
        self._used_s: dict[str | tuple[str, str], float] = {}
        self._faded_at = clock()

    @asynccontextmanager
    async def turn(self, waiter: Waiter) -> AsyncIterator[None]:
        """Raises `NoAnswer` if the deadline passes before the turn comes."""
        called: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[called] = waiter
        if not self._is_taken:
            self._call_next()
        try:
            if not await called:
                raise NoAnswer
            began = self._clock()
            try:
                yield
            finally:
                self._charge(waiter, self._clock() - began)
        finally:
            if not called.cancelled() and called.result():
                self._call_next()

    def _call_next(self) -> None:
        now = self._clock()
        self._fade(now)
        for called, waiter in list(self._waiting.items()):
            if not called.cancelled() and waiter.deadline <= now:
                called.set_result(False)
            if called.done():
                del self._waiting[called]
        self._is_taken = bool(self._waiting)
        if self._waiting:
            first = min(self._waiting, key=lambda called: self._used_by(self._waiting[called]))
            del self._waiting[first]
            first.set_result(True)

    def _used_by(self, waiter: Waiter) -> list[float]:
        return [self._used_s.get(share, 0) for share in _shares_of(waiter)]

    def _charge(self, waiter: Waiter, seconds: float) -> None:
        for share in _shares_of(waiter):
            self._used_s[share] = self._used_s.get(share, 0) + seconds

    def _fade(self, now: float) -> None:
        if now - self._faded_at >= _HALF_LIFE_S:
            left = 0.5 ** ((now - self._faded_at) / _HALF_LIFE_S)
            faded = ((share, used * left) for share, used in self._used_s.items())
            self._used_s = {share: used for share, used in faded if used > _FORGOTTEN_S}
            self._faded_at = now


def _shares_of(waiter: Waiter) -> tuple[str, tuple[str, str]]:
    return waiter.origin, (waiter.origin, waiter.table)
