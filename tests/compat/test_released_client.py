"""A released client can read all that is said at a table that uses nothing new."""

import pytest

from tests.compat.shapes import faults_of_update
from tests.compat.traffic import sample
from tests.support.player import play_until, seat_all


async def test_a_plain_game(stack, connect):
    players = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    await players[0].do("start")
    await play_until(players)
    updates = [message for message in players[0].heard if message["type"] == "update"]
    assert updates[-1]["state"]["phase"] == "finished"
    assert [fault for update in updates for fault in faults_of_update(update)] == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"phase": "scoring"}, "update.state is a 'scoring'"),
        ({"rules": {"lines": ["111"]}}, "update.state.rules.lines is ['111']"),
        ({"target": None}, "update.state.target is None"),
        ({"turn": {"dice": [], "aside": [], "points": 0}}, "update.state.turn lacks options"),
    ],
)
def test_the_check_sees_what_a_released_client_would_trip_over(change, fault):
    answers = (exchange["answer"] for exchange in sample("lobby.json"))
    update = next(answer for answer in answers if answer.get("type") == "update")
    assert faults_of_update(update) == []
    assert faults_of_update(update | {"state": update["state"] | change}) == [fault]
