"""Whose question a shared process takes next. The clock is the test's own."""

import asyncio

from farkle.children.fair_queue import FairQueue, NoAnswer, Waiter


class Line:
    def __init__(self):
        self.now, self.served, self.dropped = 0, [], []
        self.queue = FairQueue(lambda: self.now)

    async def ask(self, waiter, seconds=1):
        try:
            async with self.queue.turn(waiter):
                await asyncio.sleep(0)
                self.now += seconds
                self.served.append(waiter.table)
        except NoAnswer:
            self.dropped.append(waiter.table)

    async def serve(self, *waiters):
        await asyncio.gather(*map(self.ask, waiters))
        return "".join(self.served)


async def test_a_table_with_many_questions_takes_turns_with_its_neighbour():
    busy, quiet = Waiter("home", "A"), Waiter("home", "b")
    assert await Line().serve(*[busy] * 4, quiet, quiet) == "AbAbAA"


async def test_an_address_gains_nothing_by_opening_more_tables():
    many = [Waiter("crowd", table) for table in "ABCD"]
    assert await Line().serve(*many, *[Waiter("home", "e")] * 2) == "AeBeCD"


async def test_shares_are_of_time_and_old_use_is_forgiven():
    line, slow, quick = Line(), Waiter("one", "A"), Waiter("two", "b")
    await line.ask(slow, seconds=3.5)
    assert await line.serve(quick, slow, *[quick] * 4) == "AbbbbAb"
    line.now += 1000
    line.served.clear()
    assert await line.serve(Waiter("three", "c"), quick, slow) == "cbA"


async def test_a_question_that_nobody_waits_for_is_dropped():
    line = Line()
    hasty, patient = Waiter("two", "b", deadline=0.5), Waiter("three", "c", deadline=5)
    assert await line.serve(Waiter("one", "a"), hasty, patient, hasty) == "ac"
    assert line.dropped == ["b", "b"]


async def test_a_waiter_who_is_cancelled_at_any_moment_blocks_nobody():
    for moment in range(6):
        line = Line()
        asked = [asyncio.create_task(line.ask(Waiter(table, table))) for table in "abc"]
        for _ in range(moment):
            await asyncio.sleep(0)
        asked[1].cancel()
        await asyncio.gather(*asked, return_exceptions=True)
        assert line.served in (["a", "c"], ["a", "b", "c"])
