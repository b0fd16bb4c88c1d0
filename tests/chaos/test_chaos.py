"""The promise under seeded faults, and proof that this test can go red."""

from random import Random

import pytest

from tests.chaos.evening import Evening
from tests.chaos.run import Plan, chaos
from tests.chaos.saboteur import DECK, FAULTS
from tests.chaos.table import Table
from tests.support.flaws import no_id_check, no_version_check
from tests.support.forked import ForkedStack
from tests.support.redis import LocalRedis


@pytest.mark.timeout(400)
async def test_no_move_is_lost_or_doubled_whatever_dies(tmp_path):
    with chaos(Plan(seed=1, strikes=2 * len(DECK), moves=3000), tmp_path) as (evening, trouble):
        assert await evening.play_through(trouble) == []
    assert [fault for fault in FAULTS if not evening.tally[fault]] == []
    assert evening.tally["games"] >= evening.tables
    assert evening.tally["resent in doubt"]


@pytest.mark.parametrize("flaw", [no_version_check, no_id_check])
async def test_it_goes_red_without_a_check(tmp_path, flaw):
    with (
        LocalRedis(tmp_path / "redis") as server,
        ForkedStack(server.url, tmp_path, lobbies=0, engines=0) as stack,
    ):
        for kind in ("lobby", "engine"):
            stack.add(kind, flaw)
        stack.wait_ready()
        evening = Evening(stack, tables=4)
        await evening.play_through(lambda: evening.goes_on(1000))
    assert [fault for fault in evening.faults if "stuck" not in fault]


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
