"""`recall` tells a game so far to someone who missed it."""

import json

from tests.support.player import in_step, play_until, seat_all


def told(tale):
    return [event for move in tale["moves"] for event in move["events"]]


async def test_the_tale_is_what_the_table_saw_and_holds_no_seed(stack, connect):
    ada, bo = players = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    assert (await bo.do("recall"))["moves"] == []
    await ada.do("start")
    await in_step(players)
    before = len(bo.events)

    state = await play_until(players, lambda state: any(p["score"] for p in state["players"]))
    midway = await bo.do("recall")
    assert (midway["seq"], midway["game"]) == (bo.update["seq"], state["game"])
    assert told(midway) == bo.events[before:]

    await play_until(players)
    assert told(await bo.do("recall")) == bo.events[before:]
    assert stack.get(f"/api/v1/games/{state['game']}").json()["seed"] not in json.dumps(midway)

    [log] = stack.redis.keys(f"*log:{state['game']}")
    stack.redis.ltrim(log, 1, -1)
    assert (await bo.do("recall"))["moves"] == []


async def test_the_tale_says_who_came_and_who_left(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    await ada.do("start")
    await ada.do("add_seat", name="Cy", late=True)
    await bo.do("leave")
    company = [(event["type"], event.get("name")) for event in told(await ada.do("recall"))]
    assert company[:2] == [("joined", "Cy"), ("left", "Bo")]


async def test_high_roll_has_no_tale_and_a_stranger_no_table(stack, connect):
    ada = await connect(stack.url)
    assert await ada.refused("recall") == "no_such_room"
    await ada.do("create", name="Ada", preset="high_roll")
    tale = await ada.do("recall")
    assert (tale["type"], tale["seq"], tale["moves"]) == ("tale", ada.update["seq"], [])
