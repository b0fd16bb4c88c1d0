"""Two processes for hints and bots, so that a cheap question never waits for a costly one."""

import asyncio
import time

from farkle.children.child import Child
from farkle.children.fair_queue import Waiter
from farkle.solver.pipe import TOO_COSTLY, Answer, Budget, Question
from farkle_engine.solver.costs import COSTLY_S, Costs
from farkle_engine.solver.processes import FindTable, ask_child, solver_process

_CHEAP_CPU_S = 0.15
_COSTLY_CPU_S = 1.5
_TO_ESTIMATE_S = 1
"""Work stops this long before its deadline, which leaves time for the estimate."""
_WAKE_EVERY_S = 30


def full_budget(waiter: Waiter) -> Budget:
    return Budget(_COSTLY_CPU_S, waiter.deadline - _TO_ESTIMATE_S, then_estimate=True)


class Hints:
    def __init__(self) -> None:
        self.cheap = solver_process(niceness=3, patience_s=15, idle_s=120)
        self.costly = solver_process(niceness=5, patience_s=15, idle_s=120)
        self._costs = Costs()
        self._waking: dict[Child, tuple[float, asyncio.Task[None]]] = {}

    async def ask(self, topic: str, body: bytes, waiter: Waiter, find: FindTable) -> Answer:
        asker = waiter.table or waiter.origin
        if not self._costs.is_costly(asker):
            budget = Budget(_CHEAP_CPU_S, waiter.deadline, then_estimate=False)
            answer = await ask_child(self.cheap, Question(topic, body, budget), waiter, find)
            if answer.refusal != TOO_COSTLY:
                self._costs.note(asker, answer.cpu_s)
                return answer
            self._costs.note(asker, COSTLY_S)
        question = Question(topic, body, full_budget(waiter))
        answer = await ask_child(self.costly, question, waiter, find)
        self._costs.note(asker, answer.cpu_s)
        return answer

    def expect_questions(self, table: str, loaded_dice: bool) -> None:
        """On a slow machine, a process takes longer to start than a hint or a bot may wait."""
        if loaded_dice and not self._costs.is_costly(table):
            self._costs.note(table, COSTLY_S)
        child, now = self.costly if self._costs.is_costly(table) else self.cheap, time.monotonic()
        if child not in self._waking or now >= self._waking[child][0]:
            self._waking[child] = now + _WAKE_EVERY_S, asyncio.create_task(child.wake())

    def close(self) -> None:
        for _, waking in self._waking.values():
            waking.cancel()
        self.cheap.close()
        self.costly.close()
