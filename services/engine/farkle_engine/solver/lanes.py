"""The solver's processes: for hints and bots, loaded dice, reviews, and solves."""

import asyncio
import contextlib
from functools import partial

from farkle.children.child import Child
from farkle.children.fair_queue import Waiter
from farkle.clock import now_ms
from farkle.polling import POLL_S, next_poll
from farkle.solver.pipe import Answer, Question, TableFound, TableWanted
from farkle.store import StoreError
from farkle.store.shard import Shard
from farkle.store.solver.jobs import Job, Jobs, Lane, Result
from farkle.store.solver.questions import ABOUT_DICE
from farkle.timeouts import TIMEOUTS
from farkle_engine.solver.hints import Hints, full_budget
from farkle_engine.solver.processes import ask_child, solver_process

_POLL_S = {"reviews": POLL_S, "tables": 2 * POLL_S}
"""A person waits for a review, and nobody for a table."""
_LEAST_COST = 20_000
"""So that an address can't have very many small tables solved either."""
_FAILURE_KEPT_MS = {"reviews": 3000, "tables": 600_000}
_ESTIMATE_KEPT_MS = 600_000


class Solver:
    def __init__(self, home: Shard) -> None:
        self._home = home
        self._tables = Jobs(home, "tables")
        self.hints = Hints()
        self._dice = solver_process(niceness=6, patience_s=30, idle_s=60)
        self._slow: dict[Lane, Child] = {
            "reviews": solver_process(niceness=10, patience_s=120, idle_s=20),
            "tables": solver_process(niceness=15, patience_s=3600, idle_s=5),
        }

    async def ask(
        self, topic: str, body: bytes, waiter: Waiter, asker: str | None = None
    ) -> Answer:
        """A quick question. With no `asker`, it uses solved tables but has none solved."""
        find = partial(self._find_table, asker)
        if topic in ABOUT_DICE:
            question = Question(topic, body, full_budget(waiter))
            return await ask_child(self._dice, question, waiter, find)
        return await self.hints.ask(topic, body, waiter, find)

    async def work(self, lane: Lane) -> None:
        jobs = Jobs(self._home, lane)
        while True:
            with contextlib.suppress(StoreError):  # the job's claim lapses, and it is done again
                while job := await jobs.claim():
                    renewing = asyncio.create_task(_keep_claim(jobs, job))
                    try:
                        await jobs.finish(job, await self._do(lane, job))
                    finally:
                        renewing.cancel()
            await next_poll(_POLL_S[lane])

    def close(self) -> None:
        self.hints.close()
        for child in (self._dice, *self._slow.values()):
            child.close()

    async def _do(self, lane: Lane, job: Job) -> Result:
        awaits, expires = "", 0

        async def find(wanted: TableWanted) -> TableFound:
            nonlocal awaits, expires
            found = await self._find_table(job.asker, wanted)
            if found.coming:
                awaits = wanted.name
            elif not found.table:
                expires = now_ms() + _ESTIMATE_KEPT_MS
            return found

        answer = await ask_child(self._slow[lane], Question(job.topic, job.body), Waiter(), find)
        if answer.refusal:
            return Result(answer.body, answer.refusal, now_ms() + _FAILURE_KEPT_MS[lane])
        return Result(answer.body, expires=expires, awaits=awaits)

    async def _find_table(self, asker: str | None, wanted: TableWanted) -> TableFound:
        with contextlib.suppress(StoreError, TimeoutError):  # an estimate will do
            async with asyncio.timeout(1):
                if result := await self._tables.result(wanted.name):
                    return TableFound(None if result.refusal else result.body)
                if asker is not None:
                    job = Job(wanted.name, "solve", asker, wanted.recipe)
                    cost = max(wanted.entries, _LEAST_COST)
                    return TableFound(coming=await self._tables.add(job, wanted.entries, cost))
        return TableFound()


async def _keep_claim(jobs: Jobs, job: Job) -> None:
    while True:
        await asyncio.sleep(TIMEOUTS.job_claim / 3)
        jobs.renew(job)
