"""The promise under seeded faults, and proof that this test can go red."""

import pytest

from tests.chaos.evening import Evening
from tests.chaos.run import Plan, chaos
from tests.chaos.saboteur import DECK, FAULTS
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


@pytest.mark.parametrize(
    ("flaw", "symptoms"),
    [
        (no_version_check, ("two states under", "two moves under", "was refused")),
        (no_id_check, ("took effect twice", "answered both")),
    ],
    ids=["version", "id"],
)
async def test_it_goes_red_without_a_check(tmp_path, flaw, symptoms):
    with (
        LocalRedis(tmp_path / "redis") as server,
        ForkedStack(server.url, tmp_path, lobbies=0, engines=0) as stack,
    ):
        for kind in ("lobby", "engine"):
            stack.add(kind, flaw)
        stack.wait_ready()
        evening = Evening(stack, tables=4)
        faults = await evening.play_through(lambda: evening.goes_on(1000))
    assert any(symptom in fault for fault in faults for symptom in symptoms), faults
