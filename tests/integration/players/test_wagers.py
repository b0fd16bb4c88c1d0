"""A wager between friends, through the real services."""

import pytest

from tests.integration.players.test_regulars import rewrite_road, road_of
from tests.support.player import play_until


@pytest.fixture
async def friends(stack, connect):
    ada, bo = await connect(stack.url), await connect(stack.url)
    await ada.do("create", name="Ada", preset="rush")
    await bo.do("join", room=ada.room, name="Bo")
    return ada, bo


async def test_the_winner_is_paid_and_a_repeat_takes_nothing(stack, friends):
    ada, bo = friends
    assert await ada.refused("wager", coins=21) == "short_of_coins"
    await ada.do("wager", coins=5, id="offer")
    await ada.do("wager", coins=5, id="offer")
    assert await ada.refused("wager", coins=5) == "stale"
    await bo.do("wager", coins=5)
    assert [road_of(stack, each)["purse"] for each in friends] == [15, 15]
    assert "for_coins" not in stack.get(f"/api/v1/tables/{ada.room}").json()
    await ada.do("start")
    assert stack.get(f"/api/v1/tables/{ada.room}").json()["for_coins"]
    state = await play_until([ada, bo])
    assert "for_coins" not in stack.get(f"/api/v1/tables/{ada.room}").json()
    for each in friends:
        road = road_of(stack, each)
        assert road["purse"] == (25 if state["winners"] == [each.id] else 15)
        assert "pledges" not in road


async def test_coins_whose_table_was_lost_come_back(stack, friends):
    ada, _ = friends
    await ada.do("wager", coins=5)

    def with_a_lost_one(road):
        lost = {"id": "lost", "player": ada.id, "table": "ZZZZZZ", "coins": 3}
        return road | {"purse": 12, "pledges": [*road["pledges"], lost]}

    rewrite_road(stack, ada, with_a_lost_one)
    road = road_of(stack, ada)
    assert (road["purse"], [each["table"] for each in road["pledges"]]) == (15, [ada.room])


async def test_a_repeat_of_coins_that_the_table_refused_is_refused_too(stack, friends):
    ada, bo = friends
    await ada.do("start")
    for _ in range(2):
        assert await bo.refused("wager", coins=5, id="late") == "wrong_phase"
    await play_until([ada, bo])
    assert await bo.refused("wager", coins=5, id="late") == "stale"
    assert road_of(stack, bo)["purse"] == 20


async def test_a_late_answer_neither_makes_an_offer_nor_matches_a_newer_one(stack, friends):
    ada, bo = friends

    async def offer():
        return (await ada.do("wager", coins=5))["state"]["wager"]["pledges"][ada.id]["id"]

    old = await offer()
    await ada.do("configure", preset="sprint")  # which calls it off
    assert await bo.refused("wager", coins=5, answers=old) == "stale"
    new = await offer()
    assert await bo.refused("wager", coins=5, answers=old) == "stale"
    for _ in range(2):
        await bo.do("wager", coins=7, answers=new, id="more")
    assert [road_of(stack, each)["purse"] for each in friends] == [20, 13]
