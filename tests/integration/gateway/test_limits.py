"""A server that faces the internet. Each test comes from an address of its own, through a proxy."""

import asyncio
import itertools
import json
import socket

import pytest
from websockets.asyncio.client import connect as open_socket

from farkle.store.data.keys import Keys
from farkle.tournaments.tournament import MOST_PLAYERS
from farkle_gateway import limits
from tests.support.player import play_until, seat_all
from tests.support.redis import LocalRedis
from tests.support.stack import Stack
from tests.support.tournaments import Night
from tests.support.waiting import eventually

_addresses = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    options = ("--appendfsync", "no")
    with (
        LocalRedis(folder / "redis", *options) as redis,
        Stack(redis.url, folder, rate_limits="on", log_level="debug") as stack,
    ):
        yield stack
        assert stack.errors() == []


@pytest.fixture
def visit(guarded, connect):
    own = next(_addresses)

    async def visit(url=guarded.url, address=own, hello=True):
        player = await connect(url, hello=False, additional_headers={"X-Forwarded-For": address})
        if hello:
            await player.hello()
        return player

    return visit


async def first_refusal(attempts, attempt):
    for number in range(attempts):
        if (answer := await attempt())["type"] == "error" and answer["code"] != "no_such_room":
            return number, answer["code"]
    raise AssertionError("no limit was met")


def gateway_with(stack, **settings):
    gateway = stack.add("gateway", **settings)
    stack.wait_ready()
    return gateway


async def test_twenty_friends_behind_one_router_meet_no_limit(visit):
    async def evening(friends):
        for friend in friends:
            for typo in ("AAAAAA", "CCCCCC", "DDDDDD"):
                assert await friend.refused("join", room=typo, name="x") == "no_such_room"
        await seat_all(friends, preset="rush")
        await friends[0].do("start")
        return (await play_until(friends))["winners"]

    tables = [[await visit() for _ in range(4)] for _ in range(5)]
    assert all(await asyncio.gather(*map(evening, tables)))


async def test_guessing_codes_is_stopped_even_for_a_right_guess(visit):
    ada, guesser = await visit(address=next(_addresses)), await visit()
    await ada.do("create", name="Ada")
    count, code = await first_refusal(190, lambda: guesser.ask("watch", room="AAAAAA"))
    assert code == "rate_limited"
    assert count >= limits.WRONG_GUESSES.burst
    assert await guesser.refused("watch", room=ada.room) == "rate_limited"
    await (await visit(address=next(_addresses))).do("watch", room=ada.room)


@pytest.mark.parametrize("way", ["hello", "preview"])
async def test_every_way_to_try_a_code_spends_a_guess(guarded, visit, way):
    ada, address = await visit(), next(_addresses)
    await ada.do("create", name="Ada")

    async def tells_apart(code):
        if way == "preview":
            answer = guarded.get(f"/api/v1/tables/{code}", headers={"X-Forwarded-For": address})
            return answer.status_code
        guesser = await visit(address=address, hello=False)
        await guesser.hello(room=code)
        return (await guesser.ask("leave"))["message"]

    assert await tells_apart(ada.room) != await tells_apart("AAAAAA")
    guesser = await visit(address=address)
    count, _ = await first_refusal(190, lambda: guesser.ask("watch", room="AAAAAA"))
    assert count < limits.WRONG_GUESSES.burst
    assert await tells_apart(ada.room) == await tells_apart("AAAAAA")


async def test_others_wrong_guesses_keep_no_player_from_their_seat(visit):
    ada, guesser = await visit(), await visit()
    await ada.do("create", name="Ada")
    await first_refusal(190, lambda: guesser.ask("watch", room="AAAAAA"))
    back = await visit(hello=False)
    await back.hello(token=ada.token, room=ada.room)
    assert (back.id, back.room) == (ada.id, ada.room)
    await back.do("join", room=ada.room, name="Ada")


async def test_an_address_with_too_many_open_rooms_opens_no_more(guarded, visit):
    ada = await visit()
    before = set(guarded.redis.keys("*rooms_opened:*"))
    await ada.do("create", name="Ada")
    [opened] = set(guarded.redis.keys("*rooms_opened:*")) - before
    [room] = guarded.redis.keys(f"*:room:{ada.room}")
    codes = [f"COPY{number}" for number in range(limits.ROOMS_PER_ADDRESS - 1)]
    with guarded.redis.pipeline() as copying:
        for code in codes:
            copying.copy(room, Keys(0).room(code))
        copying.sadd(opened, *codes).execute()
    assert "still open" in (await ada.ask("create", name="Ada"))["message"]
    guarded.redis.delete(*map(Keys(0).room, codes))
    await ada.do("create", name="Ada")


async def test_new_rooms_are_limited_by_address(visit):
    ada = await visit()
    count, code = await first_refusal(150, lambda: ada.ask("create", name="Ada"))
    assert code == "rate_limited"
    assert count >= limits.NEW_ROOMS.burst


async def test_a_flood_is_refused_command_by_command(visit):
    ada = await visit()
    for number in range(600):
        await ada.send(id=str(number), type="sync")
    await ada.hears(lambda message: message.get("cause") == "599")
    codes = [message["code"] for message in ada.heard if message["type"] == "error"]
    assert len(codes) == 600
    assert "rate_limited" in codes
    assert "rate_limited" not in codes[: limits.FRAMES.burst - 1]


async def test_connections_are_limited_by_address(visit):
    for _ in range(limits.SOCKETS_PER_ADDRESS):
        await visit()
    one_more = await visit(hello=False)
    assert await one_more.wait_closed() == 1013
    assert one_more.heard[0]["code"] == "rate_limited"
    await visit(address=next(_addresses))


async def test_a_hall_that_scans_its_tables_codes_too_early_still_gets_to_them(guarded, visit):
    keeper, phones = await visit(), [await visit() for _ in range(MOST_PLAYERS)]
    night = await Night.open(guarded, keeper)
    await night.club.do(keeper, "follow_club")
    room = night.view()["next_tables"][0]["room"]
    for phone in phones:
        assert await phone.refused("watch", room=room) == "no_such_room"
    await night.do("start_round", round=1)
    await phones[-1].do("watch", room=room)


async def test_only_the_configured_proxy_is_believed(guarded, visit):
    gateway = gateway_with(guarded, trusted_proxies="192.0.2.1")
    guesser = await visit(gateway.url)
    await first_refusal(190, lambda: guesser.ask("watch", room="AAAAAA"))
    disguised = await visit(gateway.url, address=next(_addresses))
    assert await disguised.refused("watch", room="AAAAAA") == "rate_limited"
    gateway.stop()


async def test_a_full_tavern_says_so_and_a_passphrase_guards_only_new_tables(guarded, visit):
    settings = {"max_connections": 2, "passphrase": "Open Sesame"}
    locked, full = gateway_with(guarded, **settings), gateway_with(guarded, max_rooms=1)
    ada, bo = await visit(locked.url), await visit(locked.url)
    assert await ada.refused("create", name="Ada") == "wrong_passphrase"
    await ada.do("create", name="Ada", passphrase="open  sesame ")
    await bo.do("join", room=ada.room, name="Bo")
    await bo.do("quick_play", name="Bo")
    assert await bo.refused("configure", listed=True) == "wrong_passphrase"
    assert await bo.refused("add_bot", level="novice") == "wrong_passphrase"
    await bo.do("configure", rules={"dice": 2})
    await ada.do("configure", listed=True)
    turned_away = await visit(locked.url, hello=False)
    assert (await turned_away.hears(bool))["code"] == "server_full"
    assert await (await visit(full.url)).refused("create", name="Cy") == "server_full"
    assert (locked.stop(), full.stop()) == (0, 0)


async def test_a_huge_frame_ends_a_socket(visit):
    loud = await visit()
    await loud.socket.send("x" * (limits.FATAL_FRAME_BYTES + 1))
    assert await loud.wait_closed() == 1009


async def test_a_command_can_be_followed_through_the_logs_which_hold_no_token(guarded, visit):
    ada = await visit()
    await ada.do("create", id="follow\x1b[2Jme", name="Ada")

    def tickets():
        lines = [line for process in guarded.processes for line in process.lines()]
        found = {
            line["service"]: line["ticket"] for line in lines if line.get("id") == "follow\x1b[2Jme"
        }
        return len(found) == 2 and found

    found = await eventually(tickets)
    assert found["gateway"] == found["lobby"]
    logs = "".join(process.log.read_text() for process in guarded.processes)
    assert ada.token not in logs
    assert "\x1b" not in logs


async def test_a_client_that_stops_reading_is_dropped_and_the_table_goes_on(stack, connect):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada")
    tcp = socket.socket()
    tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    tcp.connect(("127.0.0.1", int(stack.url.rpartition(":")[2])))
    deaf = await open_socket(stack.url.replace("http", "ws") + "/api/v1/ws", sock=tcp, proxy=None)
    await deaf.send(json.dumps({"type": "hello"}))
    await deaf.send(json.dumps({"id": "j", "type": "join", "room": ada.room, "name": "Bo"}))
    await ada.until(lambda state: len(state["players"]) == 2)
    deaf.transport.pause_reading()

    for _ in range(10_000):
        await ada.do("chat", text="🇩🇪" * 300)
        if not ada.state["players"][1]["connected"]:
            break
    deaf.transport.abort()
    assert stack.processes[0].metrics()["farkle_gateway_slow_readers_total"] >= 1
    assert not ada.state["players"][1]["connected"]
