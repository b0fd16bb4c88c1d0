"""Calls to a turn, through a stand-in push service that fails in each way that a real one does."""

import pytest

from farkle.store.data.keys import Keys
from tests.support.player import play_until, seat_all
from tests.support.profiles import Device
from tests.support.stand_ins.push_service import KEYS, PushService
from tests.support.waiting import eventually

STORED = Keys(0)


@pytest.fixture
def service():
    with PushService() as running:
        yield running


async def slow_table(stack, connect):
    players = [await connect(stack.url) for _ in range(2)]
    await seat_all(players, preset="marathon", rules={"opening_die": False}, patient=True)
    await players[0].do("start")
    return players


async def end_turn(player, watcher=None):
    await play_until(
        [player, *filter(None, [watcher])], lambda now: player.id not in now["waiting_for"]
    )


async def hang_up(player, other):
    await player.close()
    await other.until(lambda _: not other.seat(player.id)["connected"])


async def all_sent(server):
    await eventually(lambda: not server.client.exists(STORED.outbox, STORED.calls))


async def test_each_device_is_called_once_and_only_while_its_player_is_away(
    server, start, connect, service
):
    stack = start(push_hosts=service.host)
    ada, bo = await slow_table(stack, connect)
    phone = Device(stack.url, bo.token)
    devices = {"phone": phone} | {name: phone.add() for name in ("busy", "dead", "moved", "off")}
    for name, device in (devices | {"lost": phone.add("Firefox")}).items():
        device.do("PUT", "me/push", service.subscription(name))
    service.answers |= {"busy": [503], "dead": [410], "moved": [307]}
    devices["off"].do("DELETE", "me/push")
    lost = next(one for one in phone.do("GET", "me/devices")["devices"] if one.get("browser"))
    backed_up = server.client.hgetall(STORED.push(bo.id))
    phone.do("DELETE", f"me/devices/{lost['id']}")
    assert server.client.hlen(STORED.push(bo.id)) == 4
    server.client.hset(STORED.push(bo.id), mapping=backed_up)

    await end_turn(ada, bo)
    await end_turn(bo, ada)
    await all_sent(server)
    assert service.got == {}

    await hang_up(bo, ada)
    await end_turn(ada)
    await all_sent(server)
    scores = " · ".join(f"{seat['name']} {seat['score']}" for seat in ada.state["players"])
    call = {"room": ada.room, "url": f"r/{ada.room}", "title": "Your turn", "body": scores}
    assert service.got == {"phone": [call], "busy": [call] * 2, "dead": [call], "moved": [call]}
    assert service.headers["Authorization"].endswith(f"k={phone.do('GET', 'info')['push_key']}")
    assert service.headers["TTL"] == str(7 * 24 * 3600)
    assert server.client.hlen(STORED.push(bo.id)) == 3


async def test_a_stalled_service_holds_up_nothing_and_a_crash_loses_no_call(
    server, start, connect, service
):
    stack = start(push_hosts=service.host, timeout_scale=0.3)
    tables = [await slow_table(stack, connect) for _ in range(2)]
    service.answers["0"] = ["stall"]
    for number, (ada, bo) in enumerate(tables):
        Device(stack.url, bo.token).do("PUT", "me/push", service.subscription(number))
        await hang_up(bo, ada)
        await end_turn(ada)
        await eventually(lambda number=number: service.got[str(number)], seconds=20)
        await ada.do("chat", text="Your go")

    await eventually(lambda: server.client.zcard(STORED.calls) == 1)
    stack.all("lobby")[0].kill()
    stack.add("lobby")
    await all_sent(server)
    assert {device: len(got) for device, got in service.got.items()} == {"0": 2, "1": 1}


async def test_a_subscription_that_could_not_be_used_is_refused(start, connect, service):
    stack = start(push_hosts=service.host)
    device = Device(stack.url, (await connect(stack.url)).token)
    good = service.subscription("phone")
    for bad, cause in [
        (good | {"endpoint": "https://push.test/a"}, "FARKLE_PUSH_HOSTS"),
        (good | {"keys": KEYS | {"p256dh": "B" + "A" * 86}}, "keys"),
        (good | {"keys": KEYS | {"auth": "é"}}, "keys"),
        ({"endpoint": good["endpoint"]}, "keys"),
    ]:
        answer = device.ask("PUT", "me/push", bad)
        assert (answer.status_code, cause in answer.json()["message"]) == (400, True)
    assert Device(stack.url).ask("PUT", "me/push", good).status_code == 401
