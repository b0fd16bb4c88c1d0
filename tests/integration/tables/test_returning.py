"""What a table keeps for whoever was away."""

import time

from farkle.store.data.keys import Keys, declaration_of
from tests.support.player import play_until, seat_all
from tests.support.profiles import Device


async def heard(player):
    lines = (await player.do("recall", chat=True))["chat"]
    return [line["event"].get("text") or line["event"]["cheer"] for line in lines]


async def test_chat_is_kept_for_those_who_had_a_place_and_goes_with_the_table(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)])
    await bo.close()
    await ada.do("chat", text="Are you there?")
    await ada.do("toast", cheer="cheers")
    bo, cy = await connect(stack.url, token=bo.token), await connect(stack.url)
    await cy.do("join", room=ada.room, name="Cy")
    assert (await heard(bo), await heard(cy)) == (["Are you there?", "cheers"], [])

    for number in range(101):
        await ada.do("chat", text=str(number))
    assert await heard(cy) == [str(number) for number in range(1, 101)]
    key = Keys(0).chat(ada.room)
    assert (stack.redis.llen(key), declaration_of(key).backed_up_as) == (100, None)
    for player in (cy, bo, ada):
        await player.do("leave")
    assert not stack.redis.exists(key)


async def test_a_slow_game_says_when_each_move_was_made(stack, connect):
    players = await seat_all(
        [await connect(stack.url) for _ in range(2)], preset="rush", patient=True
    )
    began = time.time() * 1000
    await players[0].do("start")
    state = await play_until(players)
    times = [move["at"] for move in (await players[1].do("recall"))["moves"]]
    assert began - 1000 < min(times) <= max(times) < time.time() * 1000 + 1000
    record = stack.get(f"/api/v1/games/{state['game']}").json()
    assert [move["at"] for move in record["moves"]] == times


async def test_the_door_says_whose_move_a_slow_game_waits_for(stack, connect):
    players = [await connect(stack.url) for _ in range(2)]
    ada, bo = await seat_all(players, patient=True, rules={"opening_die": False})
    await ada.do("start")
    listed = [Device(stack.url, each.token).me()["tables"][0] for each in (ada, bo)]
    assert [(one["your_turn"], one.get("to_move")) for one in listed] == [
        (True, None),
        (False, "Ada"),
    ]
