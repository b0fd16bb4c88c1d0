"""The daily game's table and its dice."""

import pytest

from farkle.replay import replay
from farkle.rules import SeededDice
from farkle.rules.ten_turns import TEN_TURNS
from tests.support.tavern import Tavern
from tests.unit.room.kitchen import record_of


def daily_table():
    tavern = Tavern()
    create = {"id": "x", "name": "Ada", "rules": dict(TEN_TURNS), "locked": True, "entropy": "own"}
    tavern.do("ada", "open_daily", command=create, day="2027-01-02", seed="the day's")
    return tavern


def throws_of(tavern, bank_at):
    """By turn and by the throw's number in it."""
    while (state := tavern.state)["phase"] == "playing":
        keep = state["turn"]["options"][0] if state["turn"]["dice"] else {"keep": [], "points": 0}
        enough = state["turn"]["points"] + keep["points"] >= bank_at
        tavern.do("ada", "bank" if enough else "roll", keep=keep["keep"])
    found, turn, number = {}, 0, 0
    for event in tavern.events:
        if event.type == "rolled":
            found[turn, number], number = event.dice, number + 1
        elif event.type in ("banked", "farkled"):
            turn, number = turn + 1, 0
    return found


@pytest.mark.parametrize("bank_at", [50, 400])
def test_a_throw_depends_only_on_the_day_the_turn_and_its_number(bank_at):
    tavern, dice = daily_table(), SeededDice.mix("the day's")
    throws = throws_of(tavern, bank_at)
    assert throws == {(t, n): dice(1000 * t + n, len(each)) for (t, n), each in throws.items()}
    assert max(throws)[0] == 9
    assert list(replay(record_of(tavern)))[-1].game.winner == "ada"
    assert tavern.state["seed_hash"] != record_of(tavern).seed_hash
    assert tavern.refused("ada", "start") == "daily_game"


def test_nobody_can_look_on_and_nothing_can_be_changed():
    tavern = daily_table()
    assert tavern.refused("bo", "watch", room="KXQ7MD", name="Ada", claim=True) == "table_locked"
    assert tavern.refused("bo", "join", room="KXQ7MD", name="Bo") == "table_locked"
    assert tavern.refused("ada", "configure", locked=False) == "daily_game"
    assert tavern.refused("ada", "add_bot", level="master") == "daily_game"
    assert tavern.refused("ada", "score", points=500) == "no_real_dice"
    tavern.do("ada", "roll")
    tavern.do("ada", "bank", keep=tavern.state["turn"]["options"][0]["keep"])
    assert tavern.refused("ada", "undo") == "cannot_undo"
