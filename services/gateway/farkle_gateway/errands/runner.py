"""The gateway's side of an errand. Addresses share the one process fairly."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from farkle.children.calls import call_in
from farkle.children.child import Child
from farkle.children.fair_queue import NoAnswer, Waiter
from farkle.rules import Refusal
from farkle_gateway.routing.retry import retry_until, unavailable

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class Errands:
    def __init__(self) -> None:
        self._child = Child("farkle_gateway.errands", niceness=3, patience_s=30, idle_s=300)

    async def run(
        self, address: str, deadline: float, work: Callable[[*_Arguments], _T], *rest: *_Arguments
    ) -> _T:
        """Calls `work` in the child process, and raises any `Refusal` of its own."""

        async def ask() -> _T | Refusal:
            try:
                return await call_in(self._child, Waiter(address, deadline=deadline), work, *rest)
            except NoAnswer:
                return unavailable()

        # Shielded, since giving up in mid-answer would cost everyone else a new process.
        answer = asyncio.create_task(ask())
        outcome = await retry_until(deadline, lambda: asyncio.shield(answer))
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def close(self) -> None:
        self._child.close()
