"""A Redis that is killed, loading, full, flushed or empty; and what is left in it at the end."""

import asyncio
import shutil

import pytest
import redis

from farkle.store.data.keys import GROUP, Keys
from tests.integration.faults.steps import effects_of, finish, mid_turn
from tests.support.player import insist, next_move, seat_all
from tests.support.redis import permanent_keys
from tests.support.waiting import eventually, wait_until

KEYS = Keys(0)


def is_loading(server):
    try:
        return server.client.info("persistence")["loading"]
    except redis.ConnectionError:
        return False


async def test_a_move_waits_while_redis_is_away_and_loading(server, start, connect):
    stack = start()
    mover, other = players = await mid_turn(stack, connect)
    server.client.mset({f"ballast:{number}": "-" * 2000 for number in range(100)})
    server.client.config_set("rdbcompression", "no")
    server.client.bgrewriteaof()
    wait_until(lambda: not server.client.info("persistence")["aof_rewrite_in_progress"])
    await other.do("chat", text="Only in the tail of the file")
    server.kill()

    moving = asyncio.create_task(insist(mover, id="waits", **next_move(mover.state)))
    server.options += ("--key-load-delay", 15_000, "--loading-process-events-interval-bytes", 1024)
    server.start(wait=False)
    await eventually(lambda: is_loading(server))
    assert stack.get("/healthz").status_code == 200
    seq = other.update["seq"]
    assert (await moving)["seq"] == seq + 1
    await finish(stack, players)
    assert len(effects_of("waits", other)) <= 1  # it may come as a snapshot, after the gap


async def test_a_full_redis_refuses_plainly_and_recovers(server, start, connect):
    stack = start()
    mover, other = players = await mid_turn(stack, connect)
    before, move = mover.state, {"id": "full", **next_move(mover.state)}
    server.client.config_set("maxmemory", 1)
    refusal = await mover.ask(**move)
    assert (refusal["code"], "full" in refusal["message"]) == ("unavailable", True)
    assert (await other.do("sync"))["state"] == before
    renewed = server.client.zrange(KEYS.leases, 0, -1, withscores=True)
    await eventually(
        lambda: all(server.client.zscore(KEYS.leases, lease) > end for lease, end in renewed)
    )

    server.client.config_set("maxmemory", 0)
    assert (await mover.do(**move))["events"]
    await finish(stack, players)


async def test_games_go_on_after_the_scripts_are_flushed(server, start, connect):
    stack = start()
    mover, other = players = await mid_turn(stack, connect)
    server.client.script_flush()
    await insist(mover, id="move", **next_move(mover.state))
    await insist(other, id="chat", type="chat", text="Still here")
    await finish(stack, players)
    assert [len(effects_of(each, other)) for each in ("move", "chat")] == [1, 1]


@pytest.mark.parametrize("how", ["disk lost", "flushed"])
async def test_players_are_told_when_redis_comes_back_empty(server, start, connect, how):
    stack = start()
    players = await mid_turn(stack, connect)
    if how == "flushed":
        server.client.flushall()
    else:
        server.kill()
        shutil.rmtree(server.folder)
        server.start()
    for player in players:
        told = await player.hears(lambda message: message["type"] == "error")
        assert (told["cause"], told["code"]) == (None, "no_such_room")

    late = await connect(stack.url, token=players[0].token, room=players[0].room)
    assert (await late.hears(lambda message: message["type"] == "error"))["code"] == "no_such_room"
    await eventually(lambda: server.client.zcard(KEYS.leases) == 3)
    stack.wait_ready()
    await finish(stack, await mid_turn(stack, connect))


async def test_only_the_permanent_keys_outlast_the_rooms(server, start, connect):
    lifetimes = dict.fromkeys(("game_ttl", "lobby_ttl", "record_ttl", "profile_ttl"), 3)
    stack = start(gateways=2, engines=2, timeout_scale=0.5, **lifetimes)
    stack.all("engine")[0].kill()
    await finish(stack, await mid_turn(stack, connect))
    await mid_turn(stack, connect, listed=True)
    await seat_all([await connect(stack.url) for _ in range(2)], preset="high_roll")
    await (await connect(stack.url)).do("quick_play", name="Di")
    await connect(stack.url, hello=False, path="/ws?Old")
    stack.all("gateway")[1].kill()

    def consumers(stream):
        return len(server.client.xinfo_consumers(stream, GROUP))

    def kept():
        """But for the solver's cache, which no setting shortens."""
        return {key for key in server.client.scan_iter() if "}:job" not in key}

    await eventually(lambda: kept() <= permanent_keys(), 60)
    streams = (KEYS.lobby, KEYS.engine, KEYS.questions, KEYS.worth_questions)
    await eventually(lambda: all(consumers(each) <= 1 for each in streams))
    assert [server.client.xlen(each) for each in streams] == [0, 0, 0, 0]
    assert server.client.zcard(KEYS.leases) == 3
