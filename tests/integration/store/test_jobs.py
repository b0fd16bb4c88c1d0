"""Addresses share the queue of reviews."""

import pytest

from farkle.store.solver.jobs import Job, Jobs, Result


def review(name, asker):
    return Job(name, "review", asker, b"{}")


async def test_an_address_that_asks_for_many_neither_fills_the_queue_nor_goes_first(shop):
    jobs = Jobs(shop.shard, "reviews")
    taken = [await jobs.add(review(f"ada {number}", "ada"), 50, 150) for number in range(64)]
    assert sum(taken) == 48
    assert await jobs.add(review("bo", "bo"), 120, 220)
    assert [(await jobs.claim()).name for _ in range(3)] == ["ada 0", "bo", "ada 1"]


@pytest.mark.parametrize("shop", [{"max_records": 2}], indirect=True)
async def test_no_more_reviews_are_kept_than_records(shop):
    jobs = Jobs(shop.shard, "reviews")
    for name in "abc":
        await jobs.finish(review(name, ""), Result(b"graded"))
    assert [bool(await jobs.result(name)) for name in "abc"] == [False, True, True]
