"""The promise under seeded faults, and proof that this test can go red."""

import contextlib
from random import Random

import pytest

from farkle.store.data.keys import Keys
from tests.chaos.club import TableClub
from tests.chaos.evening import Evening
from tests.chaos.run import Plan, chaos
from tests.chaos.saboteur import DECK, FAULTS
from tests.chaos.table import Table
from tests.support.flaws import no_id_check, no_result_check, no_version_check
from tests.support.forked import ForkedStack
from tests.support.letters import send_result_again
from tests.support.redis import LocalRedis
from tests.support.waiting import eventually


@pytest.mark.timeout(400)
async def test_no_move_is_lost_or_doubled_whatever_dies(tmp_path):
    with chaos(Plan(seed=1, strikes=2 * len(DECK), moves=3000), tmp_path) as (evening, trouble):
        assert await evening.play_through(trouble) == []
    assert [fault for fault in FAULTS if not evening.tally[fault]] == []
    assert evening.tally["games"] >= evening.tables
    assert evening.tally["club games"]
    assert evening.tally["stakes"]
    assert evening.tally["wagers"]
    assert evening.tally["tournaments"]
    assert evening.tally["games told to a profile"]
    assert evening.tally["resent in doubt"]


@contextlib.contextmanager
def flawed_stack(folder, flaw):
    with (
        LocalRedis(folder / "redis") as server,
        ForkedStack(server.url, folder, lobbies=0, engines=0) as stack,
    ):
        for kind in ("lobby", "engine"):
            stack.add(kind, flaw)
        stack.wait_ready()
        yield stack


@pytest.mark.parametrize(
    ("flaw", "symptom"),
    [
        pytest.param(no_version_check, "two states under seq", id="a stale room is decided on"),
        pytest.param(no_id_check, "a command took effect twice", id="a repeat is decided again"),
    ],
)
async def test_it_goes_red_for_the_check_that_is_missing(tmp_path, flaw, symptom):
    with flawed_stack(tmp_path, flaw) as stack:
        evening = Evening(stack, tables=4)
        await evening.play_through(lambda: evening.goes_on(5000), stop_at=symptom)
    assert any(symptom in fault for fault in evening.faults)


async def test_it_goes_red_if_a_result_counts_twice(tmp_path):
    with flawed_stack(tmp_path, no_result_check) as stack:
        evening, outbox = Evening(stack, tables=0), Keys(0).outbox
        evening.settling_s = 1
        table = Table(evening, Random(1))
        table.club = TableClub(at_table=False)

        async def send_the_result_twice():
            await table.play()
            key = await eventually(lambda: stack.redis.keys(f"*:player:{table.clients[0].id}"))
            await eventually(lambda: not stack.redis.exists(outbox))
            game = table.games[0]
            await send_result_again(stack.redis, stack.redis.hget(key[0], f"game:{game}"))

        faults = await evening.play_through(send_the_result_twice)
    # A profile is right even so, since the game takes its own place in the profile's list.
    assert faults
    assert all("a club counts" in fault for fault in faults)


async def test_it_goes_red_if_a_record_loses_or_doubles_any_move(tmp_path):
    with LocalRedis(tmp_path / "redis") as server, ForkedStack(server.url, tmp_path) as stack:
        evening, records = Evening(stack, tables=0), []
        table = Table(evening, Random(1))

        async def play():
            await table.play()
            records.extend([await evening.record_of(game) for game in table.games])

        assert await evening.play_through(play) == []

    moves = records[0]["moves"]
    for at in range(len(moves)):
        for forged in (moves[:at] + moves[at + 1 :], moves[: at + 1] + moves[at:]):
            evening.faults.clear()
            forgery = [records[0] | {"moves": forged}, *records[1:]]
            table.witness.compare(forgery, table.preset, table.target)
            assert evening.faults, at
