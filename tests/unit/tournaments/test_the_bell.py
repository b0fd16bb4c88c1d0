"""A tournament's table: the bell, and people who don't come."""

import pytest

from farkle.rules import FARKLE_PRESETS, Pass, Ring, Score, ScriptedDice, new_game, play
from farkle.rules.charms.catalogue import CHARMS
from tests.support.tavern import Tavern

NAMES = {"m1": "Ann", "m2": "Ben", "m3": "Cy"}


def after(*turns):
    rules = FARKLE_PRESETS["basic"].but(
        {"target": 1000, "opening_die": False, "ending": "overtime"}
    )
    game = new_game(rules, "abc", real_dice=True)
    for turn in turns:
        seat = game.waiting_for[0]
        move = {"bell": Ring(seat), "pass": Pass(seat)}.get(turn) or Score(seat, turn)
        game = play(game, move, ScriptedDice()).game
    return game


@pytest.mark.parametrize(
    ("turns", "winners"),
    [
        (("bell", 100, 300), ""),
        (("bell", 100, 300, 200), "b"),
        ((100, 300, "bell", 400), "c"),
        ((100, 300, 200, "bell", 500, 0), ""),
        ((300, "bell", 300, 0), "ab"),
        (("pass", "bell", 0, "pass"), "b"),
        (("pass", "pass", 0, "bell", 0, "pass", 0), "ac"),
        ((300, 100, 100, "bell", "pass", 100, 100), "a"),
        ((100, "bell", 1000, 1100), "c"),
    ],
)
def test_all_have_as_many_turns_and_the_best_score_wins(turns, winners):
    assert after(*turns).winners == tuple(winners)


def opened(names=NAMES, bell_s=None, throws=(), rules=None, **fields):
    tavern = Tavern(*throws)
    fixture = {"tournament": "t1", "round": 1, "table": 1, "members": [*names]}
    tavern.do(
        "-",
        "open_table",
        seats=[{"name": name, "member": member} for member, name in names.items()],
        preset="sprint",
        rules={"opening_die": False} | (rules or {}),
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


def winners(tavern):
    [result] = tavern.results
    return [seat.member for seat in result.seats if seat.won]


def ring(tavern):
    return tavern.do("-", "ring_table", tag="t", at=tavern.now)


def test_those_who_are_level_share_the_win_but_not_with_someone_who_never_came():
    tavern = opened(throws=["223346"] * 2)
    come(tavern, "m2")
    come(tavern, "m3")
    ring(tavern)
    tavern.wait(600)
    assert (winners(tavern), len(tavern.state["winners"])) == (["m2", "m3"], 2)


def test_someone_who_never_came_does_not_win_a_table_that_is_left():
    tavern = opened({"m1": "Ann", "m2": "Ben"})
    come(tavern, "m1")
    tavern.wait(60)
    tavern.do("m1", "roll")
    tavern.do("m1", "leave")
    assert winners(tavern) == []


def test_someone_whose_only_rival_left_before_the_game_plays_a_bot():
    tavern = opened({"m1": "Ann", "m2": "Ben"})
    come(tavern, "m1")
    tavern.do("m1", "leave")
    assert "started" in come(tavern, "m2")


def test_no_pause_holds_up_the_hall_after_the_bell():
    tavern = opened()
    for member in NAMES:
        come(tavern, member)
    tavern.do("m1", "pause", paused=True)
    ring(tavern)
    assert tavern.refused("m1", "pause", paused=True) == "wrong_phase"
    tavern.wait(600)
    assert winners(tavern)


@pytest.mark.parametrize("idle", [False, True])
def test_the_last_to_come_can_pick_a_charm_and_the_bell_may_ring_while_it_is_weighed(idle):
    charm = next(id for id, each in CHARMS.items() if each.charm.effect == "second_chance")
    throws, rules = ["223346", "123346", "223346"], {"dice_budget": 60, "charms": True}
    tavern = opened({"m1": "Ann", "m2": "Ben"}, throws=throws, rules=rules)
    for member in "m1", "m2":
        come(tavern, member)
        tavern.do(member, "loadout", dice=["plain"] * 6, charm=charm)
    assert tavern.wait(20) == ["started"]
    tavern.do("m1", "roll")
    tavern.do("m1", "charm")
    tavern.do("m1", "bank", keep=[1])
    assert "farkled" not in tavern.do("m2", "roll")
    assert ring(tavern) == ["bell_rang"]
    events = tavern.wait(60 + 10) if idle else tavern.do("m2", "give_up")
    assert (events[-2:], winners(tavern)) == (["farkled", "won"], ["m1"])
