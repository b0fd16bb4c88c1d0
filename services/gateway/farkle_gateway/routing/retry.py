"""How long a client is kept waiting for Redis or a worker, and what it hears after that."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from farkle.rules import Refusal
from farkle.store import Unavailable
from farkle.store.redis.errors import Full
from farkle.store.redis.link import RETRY_S
from farkle.timeouts import TIMEOUTS

STORAGE_FULL = "The server's storage is full."

_T = TypeVar("_T")


def unavailable(why: str = "The server is not answering.") -> Refusal:
    return Refusal(f"{why} Try again in a moment.", "unavailable")


def answer_deadline() -> float:
    """For one request, or for one step of longer work."""
    return time.monotonic() + TIMEOUTS.answer


def question_deadline() -> float:
    """For what a child process answers, since the process may first have to start."""
    return time.monotonic() + TIMEOUTS.question


async def retry_until(deadline: float, attempt: Callable[[], Awaitable[_T]]) -> _T:
    """Rides out a short outage of Redis. Deadlines are by `time.monotonic`."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(deadline - time.monotonic()):
            while True:
                try:
                    return await attempt()
                except Full:
                    raise unavailable(STORAGE_FULL) from None
                except Unavailable:
                    await asyncio.sleep(RETRY_S)
    raise unavailable()
