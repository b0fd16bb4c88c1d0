"""Waiting for a condition with a deadline, instead of sleeping and hoping."""

import asyncio
import contextlib
import inspect
import itertools
import os
import secrets
import socket
import time

# Below the ephemeral range, where an outgoing connection could take a killed service's port; never
# the same one twice; and each of pytest's processes has a stretch of its own.
_FIRST = 10_000 + 5000 * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw3")[2:]) % 4)
_ports = (_FIRST + number % 5000 for number in itertools.count(secrets.randbelow(5000)))


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s: {condition}"
        time.sleep(0.02)
    return result


async def eventually(condition, seconds=30):
    """Like `wait_until`, while the event loop goes on. The condition may be async."""
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if result := await result if inspect.isawaitable(result) else result:
            return result
        assert time.monotonic() < deadline, f"still false after {seconds} s: {condition}"
        await asyncio.sleep(0.02)


def free_port():
    while True:
        with (
            contextlib.suppress(OSError),
            socket.create_server(("127.0.0.1", port := next(_ports))),
        ):
            return port
