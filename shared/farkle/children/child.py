"""A child process: started on first use and again if it dies, and ended when left idle."""

import asyncio
import contextlib
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from farkle.children.fair_queue import FairQueue, NoAnswer, Waiter
from farkle.children.pipe import HEADER_BYTES, frame

log = logging.getLogger(__name__)

_T = TypeVar("_T")
Send = Callable[[object], Awaitable[Any]]
"""Sends the child a message, and gives its reply."""


class Child:
    def __init__(self, module: str, niceness: int, patience_s: float, idle_s: float) -> None:
        self._module, self._niceness = module, niceness
        self._patience_s, self._idle_s = patience_s, idle_s
        self._process: Process | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._queue = FairQueue()

    async def ask(self, waiter: Waiter, talk: Callable[[Send], Awaitable[_T]]) -> _T:
        """Lets `talk` have the process when it is the waiter's turn, or raises `NoAnswer`.

        A process that dies gets one more try. One that overruns its patience is ended.
        """
        async with self._queue.turn(waiter):
            for _ in range(2):
                try:
                    async with asyncio.timeout(self._patience_s):
                        return await self._exchange(talk)
                except TimeoutError:
                    log.warning("%s was stuck", self._module)
                    break
                except (OSError, EOFError, RuntimeError) as error:  # uvloop: a closed pipe
                    log.warning("%s died: %r", self._module, error)
            raise NoAnswer

    async def wake(self) -> None:
        """Starts the process ahead of a question, or keeps it from being ended as idle."""
        async with self._queue.turn(Waiter()):
            with contextlib.suppress(OSError):  # the question will try again, and log it
                self._process = self._process or await self._start()
            self._end_when_idle()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()

    async def _exchange(self, talk: Callable[[Send], Awaitable[_T]]) -> _T:
        if self._idle:
            self._idle.cancel()
        try:
            answer = await talk(self._send)
        except BaseException:
            self.close()  # its next message would be taken for the next question's answer
            raise
        self._end_when_idle()
        return answer

    def _end_when_idle(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(self._idle_s, self.close)

    async def _send(self, message: object) -> Any:
        self._process = process = self._process or await self._start()
        assert process.stdin
        assert process.stdout
        process.stdin.write(frame(message))
        size = int.from_bytes(await process.stdout.readexactly(HEADER_BYTES))
        return pickle.loads(await process.stdout.readexactly(size))

    async def _start(self) -> Process:
        # Our numpy arrays are small, so more threads would only take cores from the services.
        environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ}
        arguments = "-P", "-m", self._module, str(self._niceness)
        return await asyncio.create_subprocess_exec(
            sys.executable, *arguments, stdin=PIPE, stdout=PIPE, env=environment
        )
