"""Each check of the commit script, and what a move writes."""

import json

import pytest

from farkle.clock import CLOCK
from farkle.store.data.keys import GROUP
from farkle.store.worker.commit import Entry, NewVersion, commit
from tests.support.redis import leaked_keys
from tests.support.workshop import ROOM


def pending_entry(shop, **fields):
    stream = shop.keys.lobby
    if not shop.redis.exists(stream):
        shop.redis.xgroup_create(stream, GROUP, 0, mkstream=True)
    entry = shop.redis.xadd(stream, {"any": "thing"})
    shop.redis.xreadgroup(GROUP, "worker", {stream: ">"})
    return Entry(entry.encode(), shop.request("ada", "leave", **fields))


async def run(shop, entry, expected, version, **options):
    write = NewVersion(
        version, 1, {version.decode(): "written"}, b'{"a":1}', b'head {"state":', **options
    )
    command = commit(
        shop.keys,
        stream=shop.keys.lobby,
        entry=entry,
        key=shop.keys.room(ROOM),
        expected=expected,
        write=write,
        also=[("INCR", "count")],
    )
    return (await shop.shard.link.call(*command)).decode()


def written(shop):
    stamp = shop.redis.hget(shop.keys.room(ROOM), "stamp")
    return stamp, shop.redis.get("count"), shop.redis.xlen(shop.keys.lobby)


async def test_a_commit_writes_publishes_and_removes_its_entry(shop):
    with shop.redis.pubsub() as ear:
        ear.ssubscribe(shop.keys.room(ROOM))
        ear.get_message(timeout=5)
        assert await run(shop, pending_entry(shop), b"", b"one") == "done"
        assert ear.get_message(timeout=5)["data"] == 'head {"state":{"a":1}}'
    stored = {"stamp": "one", "seq": "1", "one": "written", "state": '{"a":1}'}
    assert shop.redis.hgetall(shop.keys.room(ROOM)) == stored
    assert written(shop) == ("one", "1", 0)


async def test_a_decision_on_an_old_version_writes_nothing_and_stays_pending(shop):
    await run(shop, pending_entry(shop), b"", b"one")
    assert await run(shop, pending_entry(shop), b"", b"two") == "conflict"
    assert written(shop) == ("one", "1", 1)


async def test_an_entry_that_another_worker_settled_writes_nothing(shop):
    entry = pending_entry(shop)
    await run(shop, entry, b"", b"one")
    other = entry._replace(request=shop.request("ada", "leave"))
    assert await run(shop, other, b"one", b"two") == "taken"
    assert written(shop) == ("one", "1", 0)


@pytest.mark.parametrize(("id", "options"), [("same", {}), ("other", {"unless_field": "one"})])
async def test_a_repeat_is_removed_and_writes_nothing(shop, id, options):
    await run(shop, pending_entry(shop, id="same"), b"", b"one")
    assert await run(shop, pending_entry(shop, id=id), b"one", b"two", **options) == "repeat"
    assert written(shop) == ("one", "1", 0)


async def test_at_least_the_last_512_ids_are_kept_and_no_more_than_1024(shop):
    shop.redis.lpush(shop.keys.seen(ROOM), *range(1024))
    await run(shop, pending_entry(shop), b"", b"one")
    assert shop.redis.lrange(shop.keys.seen(ROOM), 1, -1) == [str(n) for n in range(1023, 512, -1)]


async def test_a_move_rewrites_the_match_and_not_the_roster(shop):
    game = await shop.start()
    await shop.move()
    room = shop.keys.room(ROOM)
    before = shop.redis.hgetall(room)
    state = json.loads(before["state"])
    mover = state["waiting_for"][0]
    move = shop.request(mover, "roll", step=state["step"], keep=_any_keep(state))
    [attempt], _ = await shop.engine.decide([Entry(b"", move)])
    assert {"match", "RPUSH"} <= set(attempt.commit)
    assert not {"roster", "members", "PEXPIRE", "ZADD"} & set(attempt.commit)
    await shop.shard.link.call(*attempt.commit)
    assert shop.redis.hget(room, "match") != before["match"]
    assert shop.redis.llen(shop.keys.log(game)) == 3
    assert leaked_keys(shop.redis) == []


def _any_keep(state):
    return next((option["keep"] for option in state["turn"]["options"]), [])


async def test_a_failed_command_bars_only_its_senders_copies_and_they_renew_nothing(shop):
    def fails_for_bo(room, request, *rest):
        if request.player == "bo":
            raise RuntimeError("a bug")

    await shop.start()
    shop.lobby = shop.new_lobby(fails_for_bo)
    assert await shop.do("bo", "attach") == "set_aside"
    letters = shop.redis.lrange(shop.keys.set_aside, 0, -1)

    shop.lobby = shop.new_lobby()
    await shop.lobby.quarantine.refresh()
    assert await shop.do("bo", "attach") == "set_aside"
    assert await shop.do("ada", "attach") == "ok"
    assert shop.redis.lrange(shop.keys.set_aside, 0, -1) == letters


async def test_a_date_that_time_off_has_moved_is_shown_under_a_new_seq(shop):
    members = ["m1", "m2"]
    fixture = {"tournament": "t1", "round": 1, "table": 1, "members": members}
    await shop.do(
        "-",
        "open_table",
        seats=[{"name": each, "member": each} for each in members],
        preset="basic",
        real_dice=True,
        fixture=fixture | {"bell_at": 1000, "rung": True},
    )

    async def after_a_sweep():
        await shop.do("-", "sweep", boot="gone")
        return int(shop.redis.hget(shop.keys.room(ROOM), "seq")), shop.state()["fixture"]["bell_at"]

    seq, bell_at = await after_a_sweep()
    assert await after_a_sweep() == (seq, bell_at)
    CLOCK.lead_ms += 60_000
    assert await after_a_sweep() == (seq + 1, bell_at + 60_000)
