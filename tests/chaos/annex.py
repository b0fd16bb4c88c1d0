"""More tables, played from other processes: one process of players is slower than the server."""

import asyncio
import multiprocessing

from tests.chaos.evening import Evening

_REPORT_S = 0.2


class Annex(Evening):
    """It checks its own tables, and leaves the inspection of the stack to the main evening."""

    def __init__(self, urls, tables, seed):
        super().__init__(None, tables, seed)
        self._urls = urls

    def gateways(self):
        return self._urls

    def _errors(self):
        return []

    def _leftovers(self):
        return []


async def with_annexes(evening, count, trouble):
    """Runs `trouble()` beside `count` more evenings, whose findings are added to this one's."""
    forks = multiprocessing.get_context("forkserver")
    pipes = []
    for number in range(count):
        ours, theirs = forks.Pipe()
        arguments = (theirs, evening.gateways(), evening.tables, f"{evening.seed}.{number}")
        forks.Process(target=_run, args=arguments, daemon=True).start()
        theirs.close()
        pipes.append(ours)
    async with asyncio.TaskGroup() as group:
        for pipe in pipes:
            group.create_task(_collect(pipe, evening))
        await trouble()
        evening.closing = True
        for pipe in pipes:
            pipe.send("close")


async def _collect(pipe, evening):
    done = False
    while not done:
        if not pipe.poll():
            await asyncio.sleep(_REPORT_S)
            continue
        counts, slowest_s, faults, done = pipe.recv()
        evening.tally.update(counts)
        evening.tally.slowest_s = max(evening.tally.slowest_s, slowest_s)
        evening.faults += faults


def _run(pipe, *arguments):
    annex = Annex(*arguments)

    def report(faults=(), done=False):
        pipe.send((dict(annex.tally), annex.tally.slowest_s, faults, done))
        annex.tally.clear()

    async def until_closing():
        while not pipe.poll():
            await asyncio.sleep(_REPORT_S)
            report()

    report(asyncio.run(annex.play_through(until_closing)), done=True)
