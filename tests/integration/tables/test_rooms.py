"""Coming to a table and leaving it, over the wire."""

import pytest

from farkle.text import CODE_ALPHABET
from tests.support.player import seat_all


def lost_table(message):
    return message["type"] == "error" and message["cause"] is None


async def test_many_rooms_keep_to_themselves(stack, connect):
    hosts = [await connect(stack.url) for _ in range(12)]
    for number, host in enumerate(hosts):
        await host.do("create", name=f"Host {number}", rules={"target": 1000 + 50 * number})
    assert len({host.room for host in hosts}) == 12
    assert set("".join(host.room for host in hosts)) <= set(CODE_ALPHABET)
    for number, host in enumerate(hosts):
        assert (await host.do("sync"))["state"]["target"] == 1000 + 50 * number
        assert {message["room"] for message in host.heard if "state" in message} == {host.room}


@pytest.mark.parametrize("form", [" {low} ", "{a} - {b}", "https://dice.example/pub/r/{low}?x=1"])
async def test_a_code_works_as_people_type_it(stack, connect, form):
    ada, bo = await connect(stack.url), await connect(stack.url)
    code = (await ada.do("create", name="Ada"))["room"]
    typed = form.format(low=code.lower(), a=code[:3], b=code[3:])
    assert (await bo.do("join", room=typed, name="Bo"))["room"] == code


async def test_a_failed_join_leaves_a_player_where_they_were(stack, connect):
    full = await seat_all([await connect(stack.url) for _ in range(2)], preset="duel")
    cy = await connect(stack.url)
    home = (await cy.do("create", name="Cy"))["room"]
    assert await cy.refused("join", room="AAAAAA", name="Cy") == "no_such_room"
    assert await cy.refused("join", room="?", name="Cy") == "no_such_room"
    assert await cy.refused("join", room=full[0].room, name="Cy") == "room_full"
    assert await cy.refused("create", name=" \u202e ") == "bad_name"
    assert await cy.refused("create", name="Cy", preset="poker") == "bad_rules"
    assert (await cy.do("chat", text="still here"))["room"] == home
    assert (await connect(stack.url, token=cy.token)).room == home


async def test_a_resent_create_opens_one_room_and_seats_the_new_socket(stack, connect):
    ada = await connect(stack.url)
    first = await ada.do("create", id="c1", name="Ada")
    await ada.close()
    again = await connect(stack.url, token=ada.token, room="")
    answer = await again.do("create", id="c1", name="Ada")
    assert (answer["room"], answer["events"]) == (first["room"], [])
    assert [seat["connected"] for seat in answer["state"]["players"]] == [True]


async def test_a_resent_join_shows_nothing_to_someone_who_is_kept_out(stack, connect):
    ada, bo, cy = [await connect(stack.url) for _ in range(3)]
    await ada.do("create", name="Ada")
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        await guest.do("join", id="in", room=ada.room, name=name)
    await ada.do("remove", seat=bo.id, ban=True)
    await ada.do("remove", seat=cy.id)
    await ada.do("configure", locked=True)
    for guest, name, code in ((bo, "Bo", "banned"), (cy, "Cy", "table_locked")):
        again = await connect(stack.url, token=guest.token, room="")
        assert await again.refused("join", id="in", room=ada.room, name=name) == code
        assert again.update is None


async def test_a_resent_leave_is_answered_again(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)])
    await bo.do("leave", id="bye")
    again = await connect(stack.url, token=bo.token, room=ada.room)
    assert "room" not in again.welcome
    assert (await again.do("leave", id="bye"))["events"] == []
    await ada.do("chat", text="alone")
    assert await bo.refused("chat", text="hello?") == "no_such_room"
    assert "alone" not in str(bo.heard)
    assert not any(map(lost_table, bo.heard))


async def test_a_player_has_seats_at_two_tables_and_hello_picks_one(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)])
    second = (await bo.do("create", name="Bo"))["room"]
    await ada.until(lambda _: not ada.seat(bo.id)["connected"])
    assert (await connect(stack.url, token=bo.token)).room == second
    assert (await connect(stack.url, token=bo.token, room=ada.room)).room == ada.room


async def test_every_tab_of_a_removed_player_is_told_and_hears_no_more(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)])
    tab = await connect(stack.url, token=bo.token)
    await ada.do("remove", seat=bo.id)
    await ada.do("chat", text="good riddance")
    for socket in (bo, tab):
        assert (await socket.hears(lost_table))["code"] == "not_seated"
        assert await socket.refused("sync") == "no_such_room"
        assert socket.events[-1] == {"type": "left", "player": bo.id, "name": "Bo", "removed": True}


async def test_an_unknown_token_gets_a_new_player_and_news_of_the_table(stack, connect):
    stranger = await connect(stack.url, token="made up", room="AAAAAA")
    assert stranger.token != "made up"
    assert (await stranger.hears(lost_table))["code"] == "no_such_room"


async def test_a_token_is_stored_only_as_its_hash(stack, connect):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada")
    stored = b"".join(
        key.encode() + (stack.redis.dump(key) or b"") for key in stack.redis.scan_iter(count=1000)
    )
    assert ada.id.encode() in stored
    # A dump is compressed, which would cut a whole token into pieces.
    pieces = [ada.token[at : at + 12] for at in range(len(ada.token) - 11)]
    assert [piece for piece in pieces if piece.encode() in stored] == []


async def test_bad_frames_get_errors_and_the_socket_goes_on(stack, connect):
    ada = await connect(stack.url, hello=False)
    assert await ada.refused("create", name="Ada") == "bad_message"
    await ada.hello()
    for frame in (b"\x00", "{", '{"type":"hello"}', '{"id":"x","type":"dance"}'):
        await ada.socket.send(frame)
    await ada.do("create", name="Ada")
    errors = [message for message in ada.heard[1:] if message["type"] == "error"]
    assert [error["cause"] for error in errors] == [None, None, None, "x"]
    assert {error["code"] for error in errors} == {"bad_message"}


async def test_commands_sent_without_waiting_keep_their_order(stack, connect):
    ada = await connect(stack.url)
    await ada.send(id="open", type="create", name="Ada")
    for number in range(100):
        await ada.send(id=f"n{number}", type="chat", text=str(number))
    await ada.do("sync")
    assert [int(event["text"]) for event in ada.events if "text" in event] == list(range(100))


async def test_chat_is_tidied_and_bounded(stack, connect):
    ada = await connect(stack.url)
    await ada.do("create", name="  李\u202e 白 🎲 ")
    (said,) = (await ada.do("chat", text="<b>hi</b>\x1b[2J\nthere"))["events"]
    assert (said["name"], said["text"]) == ("李 白 🎲", "<b>hi</b>[2J there")
    assert await ada.refused("chat", text="x" * 401) == "bad_message"


async def test_only_a_listed_table_shows_at_the_front_door(stack, connect):
    def listed():
        return {table["room"]: table for table in stack.get("/api/v1/tables").json()["tables"]}

    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    assert ada.room not in listed()
    await ada.do("configure", listed=True)
    assert listed()[ada.room] == {
        "room": ada.room,
        "host": "Ada",
        "preset": "rush",
        "house_rules": False,
        "players": 2,
        "seats": 4,
        "playing": False,
    }
    await ada.do("leave")
    await bo.do("leave")
    assert ada.room not in listed()


async def test_a_ping_is_answered_with_the_rooms_seq(stack, connect):
    ada = await connect(stack.url)
    seq = (await ada.do("create", name="Ada"))["seq"]
    start = len(ada.heard)
    await ada.send(type="ping")
    assert (await ada.hears(lambda message: message["type"] == "beat", start))["seq"] == seq
