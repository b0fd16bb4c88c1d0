"""A profile's grade comes, whoever dies on the way."""

from farkle.store.data.keys import Keys
from tests.support.player import seat_all
from tests.support.profiles import Device
from tests.support.timid import play_timidly
from tests.support.waiting import eventually


async def test_a_game_is_graded_after_its_lobby_and_its_engine_were_killed(start, connect):
    stack = start()
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    await ada.do("start")
    await play_timidly(ada, bo)
    (lobby,), (engine,) = stack.all("lobby"), stack.all("engine")
    engine.kill()
    device = Device(stack.url, ada.token)
    (game,) = (await device.counted(1))["games"]
    assert (game["grading"], "grade" in game) == (True, False)

    await eventually(lambda: stack.redis.zcard(Keys(0).jobs("reviews")))
    lobby.kill()
    for service in (lobby, engine):
        service.start()
    me = await device.graded(1)
    assert (me["played"], me["games"][0]["grade"]["exact"]) == (1, True)
    await eventually(lambda: not stack.redis.exists(Keys(0).grading))
