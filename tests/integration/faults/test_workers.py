"""Engines that are missing, die, freeze, or are killed by a command."""

import asyncio
import contextlib
import signal
import time

import pytest

from farkle.store.data.keys import Keys
from tests.integration.faults.steps import effects_of, finish, mid_turn, wait_frozen
from tests.support.flaws import FREEZE, POISON, dies, dies_of_ticks, freezes
from tests.support.player import insist, next_move, play_until
from tests.support.waiting import eventually


def start_flawed(start, flaw, **settings):
    stack = start(engines=0, **settings)
    engine = stack.add("engine", flaw)
    stack.wait_ready()
    return stack, engine


@contextlib.asynccontextmanager
async def restarting(service):
    """Gives the list of its deaths."""
    deaths = []

    async def supervise():
        while True:
            deaths.append(await eventually(service.process.poll, 600))
            service.start()

    supervisor = asyncio.create_task(supervise())
    yield deaths
    supervisor.cancel()


@pytest.mark.parametrize("fate", ["dies", "wakes"])
async def test_a_second_engine_takes_over_a_move_and_it_counts_once(start, connect, fate):
    stack, first = start_flawed(start, freezes)
    mover, other = players = await mid_turn(stack, connect)
    await mover.send(id=FREEZE, **next_move(mover.state))
    wait_frozen(first)
    if fate == "dies":
        first.kill()
    second = stack.add("engine")
    await eventually(lambda: effects_of(FREEZE, other))
    assert second.metrics()["farkle_worker_reclaims_total"] >= 1

    if fate == "wakes":
        assert second.stop() == 0
        first.signal(signal.SIGCONT)
        await eventually(lambda: first.metrics()["farkle_worker_conflicts_total"])
    await finish(stack, players)
    assert len(effects_of(FREEZE, other)) == 1


async def test_with_no_engine_a_move_is_unavailable_and_then_counts_once(start, connect):
    stack = start()
    mover, other = players = await mid_turn(stack, connect)
    stack.all("engine")[0].kill()
    move = {"id": "again", **next_move(mover.state)}
    assert await mover.refused(**move) == "unavailable"
    await other.do("chat", text="The lobby still works")

    stack.add("engine")
    assert (await insist(mover, **move))["type"] == "update"
    assert (await mover.do(**move))["events"] == []
    await finish(stack, players)
    assert len(effects_of("again", other)) == 1


async def test_a_command_that_kills_every_engine_is_set_aside(start, connect):
    stack, engine = start_flawed(start, dies, errors_expected=True, timeout_scale=0.4)
    mover, _ = players = await mid_turn(stack, connect)
    before, poison = mover.state, {"id": POISON, **next_move(mover.state)}
    async with restarting(engine) as deaths:
        assert (await insist(mover, **poison))["code"] == "internal"
        died = len(deaths)
        assert await mover.refused(**poison) == "internal"
        assert (await mover.do("sync"))["state"] == before
        await finish(stack, players)
        assert len(deaths) == died > 0
    assert POISON in stack.redis.lindex(Keys(0).set_aside, 0)


async def test_a_deadline_that_kills_every_engine_spares_the_other_tables(start, connect):
    stack, engine = start_flawed(start, dies_of_ticks, errors_expected=True, timeout_scale=0.4)
    players, ada = await mid_turn(stack, connect), await connect(stack.url)
    await ada.do("create", name="Ada")
    await ada.do("add_bot", level="novice")
    async with restarting(engine) as deaths:
        await ada.do("start")
        await eventually(lambda: stack.redis.exists(Keys(0).set_aside), 90)
        await eventually(lambda: not stack.redis.xlen(Keys(0).engine))
        died = len(deaths)
        await finish(stack, players)
        assert len(deaths) == died > 0


async def test_a_countdown_that_ran_out_during_downtime_starts_afresh(start, connect):
    stack = start(away_seconds=1, timeouts={"downtime": 1})
    mover, other = await mid_turn(stack, connect)
    stack.all("engine")[0].kill()
    await mover.close()
    missed = (await other.until(lambda state: "countdown" in state))["countdown"]
    await asyncio.sleep(missed["until"] / 1000 + 1 - time.time())

    heard = len(other.heard)
    stack.add("engine")
    fresh = await other.hears(lambda message: message["type"] == "update", heard)
    assert fresh["events"] == []
    assert fresh["state"]["countdown"]["since"] > missed["until"]
    await play_until([other], lambda state: other.seat(mover.id).get("house"))
