"""Time that the tavern is off counts against nothing. Time that it is open does."""

import asyncio
import contextlib
import time

import pytest

from farkle.store.data.keys import Keys
from tests.integration.faults.steps import frozen, mid_turn, said
from tests.support.player import seat_all
from tests.support.profiles import Device, days_left
from tests.support.redis import seconds_left
from tests.support.waiting import eventually

KEYS = Keys(0)
HOUR_MS = 3_600_000


@contextlib.contextmanager
def asleep(stack, server):
    with contextlib.ExitStack() as waking:
        for each in (*stack.processes, server):
            waking.enter_context(frozen(each))
        yield


@contextlib.contextmanager
def crashed(stack, server):
    for each in (*stack.processes, server):
        each.kill()
    yield
    for each in (server, *stack.processes):
        each.start()
    stack.wait_ready()


@pytest.mark.parametrize("off", [asleep, crashed])
async def test_a_turn_clock_starts_afresh_and_no_lifetime_runs(server, start, connect, off):
    stack = start()
    mover, other = await mid_turn(stack, connect, rules={"turn_clock": 15})
    before, room = mover.state, KEYS.room(mover.room)
    began, left = time.time(), seconds_left(server.client, room)
    with off(stack, server):
        await asyncio.sleep(7)
    reopened_ms = time.time() * 1000
    if off is crashed:
        other = await connect(stack.url, token=other.token)
    state = await other.until(
        lambda now: now.get("countdown", {}).get("since", 0) > reopened_ms - 5000
    )
    assert state["step"] == before["step"]
    assert state["countdown"]["until"] - state["countdown"]["since"] == 15_000
    assert state["countdown"]["since"] < time.time() * 1000 + 1000
    if off is crashed:
        await asyncio.sleep(1)
        returned_ms = time.time() * 1000
        mover = await connect(stack.url, token=mover.token)
        assert mover.state["countdown"]["until"] > returned_ms + 14_900
    assert left - seconds_left(server.client, room) < time.time() - began - 3
    assert not said(stack.all("gateway")[0], "the lease had lapsed; taking a new one")


async def test_an_untouched_table_is_closed_by_a_commit_that_settles_its_stake(
    server, start, connect
):
    stack = start(game_ttl=1, lobby_ttl=1, patient_ttl=1, timeout_scale=0.2)
    bo = await connect(stack.url)
    await bo.do("create", name="Bo", regular="pip")
    room, stake = bo.room, bo.state["stake"]["id"]
    await eventually(lambda: {"type": "closed"} in bo.events)
    await eventually(lambda: "walked_out" in server.client.hget(KEYS.player(bo.id), "profile"))
    assert Device(stack.url, bo.token).me()["road"]["last"]["stake"] == stake
    await eventually(lambda: not server.client.keys(f"*:{room}"))


async def test_a_patient_table_and_its_players_token_outlast_other_tables(stack, connect):
    days = []
    for patient in (False, True):
        ada, _ = await mid_turn(stack, connect, patient=patient)
        days.append(days_left(stack.redis, "room", ada.room))
    assert days == [7, 90]
    assert days_left(stack.redis, "token", ada.token) > 90


async def test_an_idle_tavern_writes_next_to_nothing(server, start, connect):
    stack = start(timeout_scale=0.1)
    await seat_all([await connect(stack.url) for _ in range(2)])

    def written():
        return server.client.info("persistence")["aof_current_size"]

    await eventually(lambda: server.client.info("persistence")["aof_last_rewrite_time_sec"] >= 0)
    before = written()
    await asyncio.sleep(2)  # 13 renewals of each lease
    assert written() - before < 200  # the minute's note of the time may fall here


async def test_a_dead_services_lease_from_before_a_step_back_soon_ends(server, start):
    now_ms = server.client.time()[0] * 1000
    server.client.zadd(KEYS.leases, {"gateway dead 1 host:1": now_ms + HOUR_MS})
    start()
    assert server.client.zscore(KEYS.leases, "gateway dead 1 host:1") < now_ms + 60_000


async def test_a_code_made_while_the_clock_was_ahead_lasts_no_longer_for_it(server, start):
    start()
    server.client.set(KEYS.device_code("made then"), 1, px=HOUR_MS + 600_000)
    server.client.hincrby(KEYS.meta, "time_by_redis", HOUR_MS)
    await eventually(lambda: 0 < server.client.ttl(KEYS.device_code("made then")) <= 610)
