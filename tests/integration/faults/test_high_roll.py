"""High Roll's old clients, which never resend or reconnect, under faults."""

import asyncio

from farkle.rules.high_roll import ROUND_MS
from tests.integration.faults.steps import deaf
from tests.support.stack import HTTP
from tests.support.waiting import eventually


async def arrive(connect, gateway, name):
    client = await connect(gateway.url, hello=False, path=f"/ws?{name}")
    welcome = await client.hears(lambda message: message["type"] == "SV_GAME_STATE")
    client.found = [player["name"] for player in welcome["payload"]["state"]["players"]]
    return client


def count_at(gateway):
    return HTTP.get(f"{gateway.url}/api/player-count").json()["playerCount"]


def changes_in(message):
    return message["payload"]["changes"] if message["type"] == "SV_GAME_DATA_CHANGED" else {}


def told(client, start):
    return [(each["type"], changes_in(each) or each["payload"]) for each in client.heard[start:]]


async def ready_to_roll(connect, gateways):
    host, guest = [await arrive(connect, gateways[place], "Old") for place in (0, -1)]
    await host.send(type="CMD_SET_DICE", payload=2)
    for client in (host, guest):
        await client.hears(lambda message: changes_in(message) == {"roundStarted": None})
    return host, guest


async def test_rooms_fill_in_order_through_two_gateways_and_after_one_is_killed(start, connect):
    stays, dies = gateways = start(gateways=2).all("gateway")
    first = await asyncio.gather(*(arrive(connect, gateways[n % 2], f"P{n}") for n in range(6)))
    assert sorted(len(client.found) for client in first) == [1, 2, 3, 4, 5, 6]
    assert (await arrive(connect, stays, "Seventh")).found == ["Seventh"]
    assert (await arrive(connect, dies, "Eighth")).found == ["Seventh", "Eighth"]
    assert [count_at(gateway) for gateway in gateways] == [8, 8]

    dies.kill()
    await eventually(lambda: count_at(stays) == 4)
    assert sorted((await arrive(connect, stays, "Z")).found) == ["P0", "P2", "P4", "Z"]
    await first[0].hears(lambda message: "'Z'" in str(message))
    left = [each["payload"]["name"] for each in first[0].heard if each["type"] == "SV_PLAYER_LEFT"]
    assert sorted(left) == ["P1", "P3", "P5"]


async def test_an_old_client_hears_every_step_that_its_gateway_missed(server, start, connect):
    gateways = start(gateways=2).all("gateway")
    host, guest = await ready_to_roll(connect, gateways)
    marks = len(host.heard), len(guest.heard)
    with deaf(gateways[1], server):
        await arrive(connect, gateways[0], "Third")
        await host.send(type="CMD_ROLL_DICE")
        await host.hears(lambda message: changes_in(message).get("score"))
    await guest.hears(lambda message: changes_in(message).get("score"))
    assert told(guest, marks[1])[:4] == told(host, marks[0])[:4]
    assert [kind for kind, _ in told(guest, marks[1])[:2]] == [
        "SV_PLAYER_JOINED",
        "SV_GAME_STATE_CHANGED",
    ]


async def test_the_deadline_outlives_the_engine_that_set_it(start, connect):
    stack = start()
    host, guest = await ready_to_roll(connect, stack.all("gateway"))
    await host.send(type="CMD_ROLL_DICE")
    opened = await guest.hears(lambda message: changes_in(message).get("roundStarted"))
    stack.all("engine")[0].kill()
    stack.add("engine")
    ended = await guest.hears(lambda message: changes_in(message).get("winners"))
    assert list(changes_in(ended)["winners"].values()) == [True]
    assert ended["payload"]["serverTime"] >= changes_in(opened)["roundStarted"] + ROUND_MS
