"""A command that reaches its table by way of a purse or a club, sent again before it is there."""

import asyncio

import pytest

from farkle.store.data.keys import Keys
from tests.integration.faults.steps import frozen
from tests.support.clubs import Club
from tests.support.flaws import no_deliveries
from tests.support.player import insist, seat_all
from tests.support.waiting import eventually


async def wager(stack, ada, bo):
    await seat_all([ada, bo], preset="rush")
    return {"type": "wager", "coins": 5}, lambda state: len(state["wager"]["pledges"])


async def club_table(stack, ada, bo):
    club = await Club.found(stack, ada)
    create = {"type": "create", "name": "Ada", "club": club.link}
    return create, lambda state: len(state["players"])


async def stake(stack, ada, bo):
    await ada.do("found_club", name="Sundays", member_name="Ada")  # this stores her token
    regular = stack.get("/api/v1/regulars").json()["regulars"][0]["id"]
    create = {"type": "create", "name": "Ada", "regular": regular}
    return create, lambda state: int("stake" in state)


@pytest.mark.parametrize("prepare", [wager, club_table, stake])
async def test_a_repeat_is_not_answered_until_the_table_has_acted(start, server, connect, prepare):
    stack = start(timeouts={"answer": 3.5})  # past the patience of `until_delivered`
    ada = await connect(stack.url)
    frame, times_done = await prepare(stack, ada, await connect(stack.url))
    again = await connect(stack.url, token=ada.token)
    assert stack.all("lobby")[0].stop() == 0
    stalled = stack.add("lobby", no_deliveries)
    await again.do("found_club", name="Mondays", member_name="Ada")  # the new lobby is at work

    with frozen(stalled):
        asking = asyncio.gather(*(each.ask(id="twice", **frame) for each in (ada, again)))
        await eventually(lambda: server.client.xlen(Keys(0).lobby) >= 2)
    assert [answer.get("code") for answer in await asking] == ["unavailable"] * 2

    stack.add("lobby")
    assert times_done((await insist(again, id="twice", **frame))["state"]) == 1
