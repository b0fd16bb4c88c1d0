"""The gateway's side of an errand. Addresses share the one process fairly."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple, cast

from farkle.children.child import Child
from farkle.children.fair_queue import NoAnswer, Waiter
from farkle.clock import CLOCK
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
        """Calls `work`, a module's own function, and raises any `Refusal` of its own."""
        asking = self._ask(Waiter(address, deadline=deadline), (vars(CLOCK), work, rest))
        # Shielded, since giving up in mid-answer would cost everyone else a new process.
        answer = asyncio.create_task(asking)
        outcome = await retry_until(deadline, lambda: asyncio.shield(answer))
        if isinstance(outcome, Refusal):
            raise outcome
        return cast(_T, outcome)

    def close(self) -> None:
        self._child.close()

    async def _ask(self, waiter: Waiter, errand: object) -> object:
        try:
            return await self._child.ask(waiter, lambda send: send(errand))
        except NoAnswer:
            return unavailable()
