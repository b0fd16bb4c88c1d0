"""A worker never drops what a later version stored, and leaves alone what it can't read."""

import asyncio
import json
from contextlib import suppress

import pytest

from farkle.store.aggregates.rooms import Rooms
from farkle.store.data.documents import TooNew
from farkle.store.data.entries import add_entry
from farkle.store.rooms.stored import encode_match, encode_roster, read_room
from farkle.store.worker import loop
from farkle.timeouts import TIMEOUTS
from farkle_lobby.decide import decide
from tests.support.waiting import eventually
from tests.support.workshop import ROOM


def edit(shop, field, old, new):
    room = shop.keys.room(ROOM)
    stored = shop.redis.hget(room, field)
    assert old in stored
    shop.redis.hset(room, mapping={field: stored.replace(old, new, 1), "stamp": new})


def document(shop, field):
    stored = shop.redis.hget(shop.keys.room(ROOM), field)
    return json.loads(stored[stored.index("{") :])


async def test_unknown_fields_stay_with_their_room_seat_and_match(shop):
    await shop.start()
    await shop.do("cy", "watch", room=ROOM, name="Cy")
    await shop.do("ada", "draw_chair", player="cy", when="next")
    await shop.do("di", "watch", room=ROOM, name="Di")
    await shop.do("ada", "draw_chair", player="di", when="next")
    edit(shop, "roster", '{"code"', '{"guild":{"id":[1,null]},"code"')
    edit(shop, "roster", '{"id":"di",', '{"id":"di","hat":"red",')
    edit(shop, "match", '{"preset"', '{"stake":5,"preset"')
    await shop.move()
    assert await shop.do("cy", "leave") == "ok"
    roster = document(shop, "roster")
    assert roster["guild"] == {"id": [1, None]}
    assert [seat.get("hat") for seat in roster["seats"]] == [None, None, "red"]
    assert document(shop, "match")["stake"] == 5


@pytest.mark.parametrize(
    ("field", "old", "new"),
    [
        pytest.param("roster", "3 {", "4 {", id="a later format"),
        pytest.param("match", " farkle ", " yacht ", id="another game"),
        pytest.param("match", '"rules":{', '"rules":{"wild_twos":true,', id="a new rule"),
    ],
)
async def test_a_room_that_only_a_later_version_can_read_is_left_as_it_is(shop, field, old, new):
    await shop.start()
    edit(shop, field, old, new)
    before = shop.redis.hgetall(shop.keys.room(ROOM))
    assert await shop.do("bo", "leave") == "too new"
    assert shop.redis.hgetall(shop.keys.room(ROOM)) == before


async def test_a_damaged_room_is_reported_at_once(shop):
    await shop.start()
    edit(shop, "roster", "{", "")
    assert await shop.do("bo", "leave") == "set_aside"


async def test_an_entry_is_left_to_a_newer_worker_and_dropped_if_none_comes(shop, monkeypatch):
    def worker(name, **more):
        return loop.Worker(shop.shard, "lobby", name, {"room": Rooms(shop.shard, decide), **more})

    class Guilds(Rooms):
        def key(self, name):
            return super().key(ROOM)

    def waiting():
        return shop.redis.xlen(shop.keys.lobby)

    await shop.start()
    stopping = asyncio.Event()
    running = [asyncio.create_task(worker("old").run(stopping))]
    *head, command = add_entry(shop.keys.lobby, shop.request("ada", "leave"))
    shop.redis.execute_command(*head, command.replace("leave", "waltz"))
    await shop.shard.submit("lobby", shop.request("bo", "leave", code="guild:1"))
    await shop.shard.submit("lobby", shop.request("ada", "configure", hints=True))
    await eventually(lambda: "hints" in shop.state())
    assert (waiting(), shop.state()["phase"]) == (2, "playing")

    newer = worker("new", guild=Guilds(shop.shard, decide))
    running.append(asyncio.create_task(newer.run(stopping)))
    await eventually(lambda: shop.state()["phase"] == "finished")
    assert waiting() == 1
    monkeypatch.setattr(TIMEOUTS, "newer_worker", 0.5)
    await eventually(lambda: waiting() == 0)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from objects_in(each)


async def test_a_new_field_anywhere_is_kept_or_else_too_new(shop):
    await shop.start()
    for _ in range(8):
        await shop.move()
    stored = shop.redis.hgetall(shop.keys.room(ROOM))
    for field in ("roster", "match"):
        whole = document(shop, field)
        for part in list(objects_in(whole)):
            part["later"] = 1
            text = stored[field].partition("{")[0] + json.dumps(whole)
            fields = {
                name.encode(): each.encode() for name, each in (stored | {field: text}).items()
            }
            with suppress(TooNew):
                room = read_room(fields)
                assert b'"later":1' in encode_roster(room.roster) + encode_match(room.match)
            del part["later"]
