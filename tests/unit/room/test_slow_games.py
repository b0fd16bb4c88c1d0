"""A game over days, and the calls that any table makes."""

import pytest

from farkle_lobby.latecomers import MOST_MEMBERS
from tests.support.tavern import Tavern

A_ONE, FARKLE = "123346", "223346"
WEEK = 7 * 24 * 3600


def slow(*throws, **rules):
    tavern = Tavern(*throws)
    tavern.seat("Ada", "Bo", patient=True, rules={"opening_die": False, **rules})
    tavern.do("ada", "start")
    return tavern


def called(tavern):
    return [(letter.request.to.id, letter.request.command.wait_ms) for letter in tavern.letters]


def test_the_start_throws_everyones_opening_die_and_calls_the_first():
    tavern = Tavern().seat("Ada", "Bo", "Cy", patient=True)
    tavern.do("bo", "detach")
    tavern.do("cy", "detach")
    tavern.wait(60)
    assert tavern.do("ada", "start")[-1] == "ordered"
    assert tavern.state["phase"] == "playing"
    assert {move.seat for move in tavern.log[1:]} == {"ada", "bo", "cy"}
    assert {(move.at, move.house) for move in tavern.log[1:]} == {(tavern.now, None)}
    assert called(tavern) == [(who, 0) for who in tavern.state["waiting_for"] if who != "ada"]


def test_real_dice_are_still_thrown_by_their_players():
    tavern = Tavern().seat("Ada", "Bo", patient=True, real_dice=True)
    assert tavern.do("ada", "start") == ["started"]


def test_whoever_comes_first_does_not_take_the_start_from_the_host():
    tavern = Tavern().seat("Ada", "Bo", patient=True)
    tavern.do("ada", "detach")
    assert tavern.wait(WEEK) == []


def test_a_host_gets_a_stand_in_only_after_a_day_away_however_often_others_look_in():
    tavern = slow()
    tavern.do("ada", "detach")
    for _ in range(24):
        tavern.do("bo", "detach")
        tavern.do("bo", "attach")
        assert tavern.wait(3600) == []
    assert tavern.wait(60) == ["host_changed"]
    assert tavern.do("bo", "skip") == ["house_plays"]
    tavern.do("ada", "attach")
    assert tavern.state["host"] == "ada"


def test_a_host_who_is_long_gone_gets_a_stand_in_a_minute_after_someone_comes():
    tavern = slow()
    for player in ("bo", "ada"):
        tavern.do(player, "detach")
    tavern.wait(WEEK)
    tavern.do("bo", "attach")
    assert (tavern.wait(59), tavern.wait(1)) == ([], ["host_changed"])


def test_no_clock_runs_in_a_slow_game():
    tavern = slow(turn_clock=15)
    assert tavern.wait(WEEK) == []
    tavern.do("ada", "configure", patient=False)
    assert tavern.state["countdown"]["until"] == tavern.now + 15_000


def test_setting_a_clock_ends_the_slow_pace():
    tavern = Tavern().seat("Ada", "Bo", patient=True)
    tavern.do("ada", "configure", rules={"target": 3000})
    assert tavern.state["patient"]
    tavern.do("ada", "configure", rules={"turn_clock": 30})
    assert "patient" not in tavern.state


def test_a_bot_plays_with_nobody_there_and_the_next_person_is_called():
    tavern = Tavern(FARKLE, FARKLE).seat("Ada", patient=True, rules={"opening_die": False})
    tavern.do("ada", "add_bot", level="novice")
    tavern.do("ada", "start")
    tavern.do("ada", "roll")
    tavern.do("ada", "detach")
    assert tavern.wait(WEEK) == ["rolled", "farkled"]
    assert called(tavern) == [("ada", 0)]


def test_one_call_a_turn_whatever_else_happens():
    tavern = slow(A_ONE, FARKLE, FARKLE)
    tavern.do("bo", "detach")
    tavern.wait(1)
    tavern.do("ada", "roll")
    tavern.do("ada", "bank", keep=[1])
    tavern.do("ada", "undo")
    tavern.do("ada", "bank", keep=[1])
    tavern.do("ada", "chat", text="Your go")
    for command in ("attach", "detach", "attach"):
        tavern.do("bo", command)
    assert called(tavern) == [("bo", 0)]
    tavern.do("bo", "roll")
    tavern.do("bo", "detach")
    tavern.wait(1)
    tavern.do("ada", "roll")
    assert called(tavern) == [("bo", 0)] * 2


def test_a_phone_that_only_seemed_connected_is_called_once_its_socket_goes():
    tavern = slow(FARKLE)
    tavern.do("ada", "roll")
    assert called(tavern) == []
    tavern.do("bo", "detach")
    assert called(tavern) == [("bo", 3000)]


def test_nobody_is_called_to_a_turn_that_they_have_begun():
    tavern = slow(FARKLE, A_ONE)
    tavern.do("ada", "roll")
    tavern.do("bo", "roll")
    tavern.do("bo", "detach")
    assert called(tavern) == []


@pytest.mark.parametrize("kind", [{"real_dice": True}, {"patient": True}])
def test_nobody_is_called_to_a_game_that_keeps_no_one_waiting(kind):
    names = ("Ada", "Bo") if "real_dice" in kind else ("Ada",)
    tavern = Tavern(FARKLE).seat(*names, rules={"turns": 10, "opening_die": False}, **kind)
    tavern.do("ada", "start")
    tavern.do("ada", "roll")
    tavern.do(names[-1].lower(), "detach")
    assert called(tavern) == []


def test_a_latecomer_who_closes_the_page_can_be_seated_a_week_later_and_is_called():
    tavern = slow(FARKLE, FARKLE)
    tavern.watch("Cy")
    tavern.do("tv", "watch", room="KXQ7MD")
    for visitor in ("cy", "tv"):
        tavern.do(visitor, "detach")
    tavern.wait(WEEK)
    assert tavern.state["watchers"] == [{"id": "cy", "name": "Cy", "away": True}]
    tavern.do("ada", "draw_chair", player="cy", when="now")
    tavern.do("ada", "roll")
    tavern.do("bo", "roll")
    assert (tavern.state["waiting_for"], called(tavern)) == (["cy"], [("cy", 0)])


def test_a_latecomer_is_forgotten_once_the_game_is_no_longer_slow():
    tavern = slow()
    tavern.watch("Cy")
    tavern.do("cy", "detach")
    tavern.do("ada", "configure", patient=False)
    assert tavern.refused("ada", "draw_chair", player="cy", when="now") == "no_such_seat"
    tavern.wait(60)
    assert tavern.room.roster.watchers == ()


def test_a_latecomer_who_is_back_in_another_browser_is_there_once_under_their_name():
    tavern = slow()
    tavern.watch("Cy")
    tavern.do("twin", "watch", room="KXQ7MD", name="Cy")
    tavern.do("cy", "detach")
    tavern.do("new", "watch", room="KXQ7MD", name=" cy")
    assert tavern.state["watchers"] == [{"id": "twin", "name": "Cy 2"}, {"id": "new", "name": "cy"}]


def test_a_latecomer_who_sits_down_from_another_browser_keeps_their_name():
    tavern = Tavern().seat("Ada", patient=True)
    tavern.watch("Cy")
    tavern.do("cy", "detach")
    tavern.do("new", "join", room="KXQ7MD", name="Cy")
    assert (tavern.seats["new"]["name"], tavern.state.get("watchers")) == ("Cy", None)


def test_latecomers_who_never_return_keep_nobody_out():
    tavern = slow()
    for number in range(MOST_MEMBERS - len(tavern.room.roster.members)):
        tavern.watch(f"W{number}")
    claim = {"room": "KXQ7MD", "name": "Bo", "claim": True}
    assert tavern.refused("new", "watch", **claim) == "room_full"
    for person in ("w2", "w1", "bo"):
        tavern.do(person, "detach")
    tavern.do("new", "watch", **claim)
    watchers = [each["id"] for each in tavern.state["watchers"]]
    assert (watchers[:2], watchers[-1]) == (["w0", "w2"], "new")
