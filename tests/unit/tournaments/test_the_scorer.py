"""Someone who keeps a real-dice table's score without playing."""

import pytest

from tests.support.tavern import Tavern
from tests.unit.room.test_seats import ROOM
from tests.unit.tournaments.test_the_bell import come, opened


def at_a_tournament():
    tavern = opened(real_dice=True, starts_by_itself=False)
    tavern.do("sam", "join", name="Sam", ask_if_known=True, **ROOM)
    tavern.do("sam", "start")
    return tavern


def at_home():
    tavern = Tavern()
    book = {"real_dice": True, "rules": {"opening_die": False}, "start": True}
    tavern.do("sam", "create", name="Sam", players=["Ann", "Ben"], own_seat="none", **book)
    return tavern


def keeps_score(tavern, player):
    seat = tavern.state["waiting_for"][0]
    return "banked" in tavern.do(player, "score", seat=seat, points=600)


@pytest.mark.parametrize("table", [at_a_tournament, at_home])
@pytest.mark.parametrize("is_member", [False, True])
def test_they_come_back_by_name_from_another_browser(table, is_member):
    tavern = table()
    tavern.do("sam", "join", name="Sam", ask_if_known=True, **ROOM)
    tavern.do("sam", "detach")
    tavern.wait(5)
    assert tavern.refused("new", "join", name=" sAM", ask_if_known=True, **ROOM) == "name_at_table"
    if is_member:
        tavern.do("new", "join", name="Sam", as_member=True, **ROOM)
    else:
        tavern.do("new", "watch", name="Sam", claim=True, **ROOM)
    assert [(each.id, each.name) for each in tavern.room.roster.scorers] == [("new", "Sam")]
    assert keeps_score(tavern, "new")


@pytest.mark.parametrize("returns", [False, True])
def test_a_browser_that_is_still_there_keeps_the_book_until_it_has_gone(returns):
    tavern = at_a_tournament()
    tavern.do("new", "watch", name="Sam", claim=True, **ROOM)
    tavern.wait(600)
    tavern.do("sam", "detach")
    tavern.wait(59)
    if returns:
        assert "claim_refused" in tavern.do("sam", "attach")
    tavern.wait(2)
    assert tavern.state["host"] == ("sam" if returns else "new")


@pytest.mark.parametrize("browser", ["sam", "new"])
def test_a_player_who_stands_in_gives_the_book_back(browser):
    tavern = at_a_tournament()
    come(tavern, "m2")
    assert tavern.state["host"] == "sam"
    tavern.do("sam", "detach")
    tavern.wait(600)
    assert tavern.state["host"] == "m2"
    if browser == "sam":
        tavern.do("sam", "attach")
    else:
        tavern.do("new", "watch", name="Sam", claim=True, **ROOM)
    assert keeps_score(tavern, browser)


def test_elsewhere_the_name_of_a_host_who_sits_out_gives_a_stranger_nothing():
    tavern = Tavern().seat("Sam", "Ann", "Ben", real_dice=True, listed=True)
    tavern.do("sam", "remove", seat="sam")
    for person in ("sam", "ann", "ben"):
        tavern.do(person, "detach")
    tavern.do("new", "watch", name="Sam", claim=True, **ROOM)
    tavern.wait(600)
    assert (tavern.state["host"], tavern.state["watchers"]) == (
        "sam",
        [{"id": "new", "name": "Sam 2"}],
    )


def test_at_a_listed_table_the_usual_wait_holds_and_a_locked_one_refuses():
    tavern = at_home()
    tavern.do("sam", "configure", listed=True)
    tavern.do("sam", "detach")
    tavern.do("new", "watch", name="Sam", claim=True, **ROOM)
    tavern.wait(59)
    assert "claim_refused" in tavern.do("sam", "attach")
    tavern.do("sam", "configure", locked=True)
    tavern.do("sam", "detach")
    assert tavern.refused("eve", "watch", name="Sam", claim=True, **ROOM) == "table_locked"
    assert tavern.refused("eve", "join", name="Sam", as_member=True, **ROOM) == "table_locked"


def test_taking_out_the_only_rival_brings_a_bot_so_that_there_are_points_to_win():
    tavern = opened({"m1": "Ann", "m2": "Ben"}, real_dice=True, starts_by_itself=False)
    come(tavern, "m1")
    tavern.do("m1", "remove", seat=tavern.state["players"][1]["id"])
    assert "started" in tavern.do("m1", "start")
    assert [seat.get("bot") for seat in tavern.state["players"]] == [None, "steady"]
