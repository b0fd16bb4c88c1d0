"""Bots' moves. A worker must not wait, so one tick asks the solver and another takes the move."""

import asyncio
import contextlib
import pickle
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from farkle.children.fair_queue import Waiter
from farkle.games.kind import NotNow
from farkle.solver.pipe import Answer
from farkle.store import StoreError
from farkle.timeouts import TIMEOUTS

_KEEP_S = 30


class _Asked(NamedTuple):
    question: tuple[Any, str, str]
    deadline: float
    answer: asyncio.Task[Answer]


class Bots:
    def __init__(
        self,
        ask: Callable[[str, bytes, Waiter], Awaitable[Answer]],
        wake: Callable[[str], Awaitable[Any]],
    ) -> None:
        self._ask, self._wake = ask, wake
        self._asked: dict[str, _Asked] = {}
        self._waking: set[asyncio.Task[None]] = set()
        self.room = self.origin = ""
        """The room that is being decided, and the address that opened it."""

    def choose(self, game: Any, seat: str, level: str) -> Any:
        """None if the solver fails or is late: the game then makes a plain move of its own."""
        question, asked = (game, seat, level), self._asked.get(self.room)
        if asked is None or asked.question != question:
            waiter = Waiter(self.origin, self.room, time.monotonic() + TIMEOUTS.bot_move)
            answer = asyncio.create_task(self._answer(pickle.dumps(question), waiter))
            self._asked[self.room] = asked = _Asked(question, waiter.deadline, answer)
            waking = asyncio.create_task(self._wake_when_answered(self.room, asked))
            self._waking.add(waking)
            waking.add_done_callback(self._waking.discard)
        if asked.answer.done():
            body, refusal, _ = asked.answer.result()
            return None if refusal else pickle.loads(body)
        if time.monotonic() < asked.deadline:
            raise NotNow
        return None

    async def _answer(self, question: bytes, waiter: Waiter) -> Answer:
        return await self._ask("move", question, waiter)

    async def _wake_when_answered(self, room: str, asked: _Asked) -> None:
        await asked.answer
        asyncio.get_running_loop().call_later(_KEEP_S, self._forget, room, asked)
        with contextlib.suppress(StoreError):  # the room's own tick comes again soon
            await self._wake(room)

    def _forget(self, room: str, asked: _Asked) -> None:
        if self._asked.get(room) is asked:
            del self._asked[room]
