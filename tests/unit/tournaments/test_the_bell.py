"""A tournament's table: the bell, and people who don't come."""

import pytest

from farkle.rules import FARKLE_PRESETS, Ring, Score, ScriptedDice, new_game, play
from tests.support.tavern import Tavern

NAMES = {"m1": "Ann", "m2": "Ben", "m3": "Cy"}


def after(*turns):
    rules = FARKLE_PRESETS["basic"].but(
        {"target": 1000, "opening_die": False, "ending": "overtime"}
    )
    game = new_game(rules, "abc", real_dice=True)
    for turn in turns:
        seat = game.waiting_for[0]
        game = play(game, Ring(seat) if turn == "bell" else Score(seat, turn), ScriptedDice()).game
    return game


@pytest.mark.parametrize(
    ("turns", "winner"),
    [
        (("bell", 100, 300), None),
        (("bell", 100, 300, 200), "b"),
        ((100, 300, "bell", 400), "c"),
        ((100, 300, 200, "bell", 500, 0), None),
        ((300, "bell", 300, 0), "a"),
        ((100, "bell", 1000, 1100), "c"),
    ],
)
def test_all_have_as_many_turns_and_the_best_score_wins(turns, winner):
    assert after(*turns).winner == winner


def opened(names=NAMES, bell_s=None, **fields):
    tavern = Tavern()
    fixture = {"tournament": "t1", "round": 1, "table": 1, "members": [*names]}
    tavern.do(
        "-",
        "open_table",
        seats=[{"name": name, "member": member} for member, name in names.items()],
        preset="sprint",
        rules={"opening_die": False},
        club_tag="t",
        fixture=fixture | {"bell_at": bell_s and tavern.now + 1000 * bell_s},
        **{"starts_by_itself": True} | fields,
    )
    return tavern


def come(tavern, member):
    join = {"id": "x", "type": "join", "name": "Typed", "room": "KXQ7MD"}
    return tavern.do(member, "at_club_table", command=join, tag="t", club_name="C", sender=member)


def test_someone_who_is_late_misses_their_turns_until_they_come():
    tavern = opened()
    come(tavern, "m3")
    assert tavern.wait(59) == []
    events = tavern.wait(20)
    assert (events.count("started"), events.count("passed"), "rolled" in events) == (1, 2, False)
    come(tavern, "m1")
    assert [seat.get("house") for seat in tavern.state["players"]] == [None, True, None]


@pytest.mark.parametrize("leaves", [True, False])
def test_after_the_bell_the_house_finishes_for_whoever_is_gone_or_idle(leaves):
    tavern = opened(bell_s=600)
    for member in NAMES:
        come(tavern, member)
    for member in NAMES if leaves else ():
        tavern.do(member, "detach")
    assert tavern.wait(599) == []
    events = tavern.wait(600)
    assert (events[0], len(tavern.results)) == ("bell_rang", 1)
    assert events.count("banked") + events.count("farkled") == len(NAMES)
    assert "closed" in tavern.wait(1800)


def test_a_table_that_nobody_came_to_closes_at_the_bell():
    assert opened(bell_s=600).wait(601) == ["closed"]


def test_the_odd_one_out_plays_a_bot():
    tavern = opened({"m1": "Ann"})
    assert "started" in come(tavern, "m1")
    assert [seat.get("bot") for seat in tavern.state["players"]] == [None, "steady"]


def test_it_takes_no_strangers_and_no_changes():
    tavern = opened()
    come(tavern, "m1")
    assert tavern.refused("eve", "join", name="Eve", room="KXQ7MD") == "room_full"
    assert tavern.refused("m1", "configure", rules={"target": 500}) == "wrong_phase"
    assert tavern.refused("m1", "add_bot", level="novice") == "wrong_phase"


def test_with_real_dice_whoever_starts_the_game_keeps_its_score():
    tavern = opened(real_dice=True, starts_by_itself=False)
    come(tavern, "m1")
    come(tavern, "m2")
    tavern.do("m2", "start")
    assert tavern.state["host"] == "m2"
