"""Pauses for loops that poll. Waking up is most of what an idle tavern costs, so they share it."""

import asyncio
import contextlib

POLL_S = 0.5
"""The usual interval. Loops whose intervals are multiples of it wake at the same moments."""
_EARLY_S = 0.002
"""A timer may ring this much before its time."""


def seconds_to_next(interval_s: float) -> float:
    """Until the machine's clock next shows a multiple of the interval."""
    now = asyncio.get_running_loop().time()
    return ((now + _EARLY_S) // interval_s + 1) * interval_s - now


async def next_poll(interval_s: float = POLL_S, or_when: asyncio.Event | None = None) -> None:
    """Pauses for at most the interval. What the loops then ask of Redis leaves in one write."""
    if or_when is None:
        await asyncio.sleep(seconds_to_next(interval_s))
        return
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds_to_next(interval_s)):
            await or_when.wait()
