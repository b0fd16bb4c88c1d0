"""Claiming a seat whose owner still counts as connected."""

from tests.support.tavern import Tavern
from tests.unit.room.test_seats import ROOM, watchers


def test_the_name_of_someone_who_is_here_is_asked_about_and_can_be_claimed():
    tavern = Tavern().start("Ada", "Bo")
    assert tavern.refused("new", "join", name=" bO", ask_if_known=True, **ROOM) == "name_at_table"
    tavern.do("new", "watch", name="Bo", **ROOM)
    assert tavern.refused("ada", "give_seat", seat="bo", player="new") == "wrong_phase"
    tavern.do("new", "watch", name="Bo", claim=True, **ROOM)
    assert watchers(tavern)["new"] == {"id": "new", "name": "Bo 2", "claims": "bo"}
    tavern.do("ada", "give_seat", seat="bo", player="new")
    assert (tavern.seats["bo"]["name"], tavern.seats["bo"]["owner"]) == ("Bo", "new")


def test_a_seat_that_a_guest_runs_for_another_is_claimed_by_itself():
    tavern = Tavern().seat("Ada", "Bo")
    tavern.do("bo", "add_seat", name="Cy")
    tavern.do("new", "watch", name="Cy", claim=True, **ROOM)
    tavern.do("ada", "give_seat", seat=watchers(tavern)["new"]["claims"], player="new")
    owners = {seat["name"]: seat["owner"] for seat in tavern.seats.values()}
    assert owners == {"Ada": "ada", "Bo": "bo", "Cy": "new"}


def test_a_refused_claimant_is_told():
    tavern = Tavern().seat("Ada", "Bo")
    tavern.do("new", "watch", name="Bo", claim=True, **ROOM)
    assert tavern.refused("bo", "refuse_claim", player="new") == "not_host"
    assert tavern.do("ada", "refuse_claim", player="new") == ["claim_refused"]
    assert "claims" not in watchers(tavern)["new"]


def test_a_reload_does_not_hand_the_seat_to_someone_who_lay_in_wait():
    tavern = Tavern().seat("Ada")
    tavern.do("new", "watch", name="Ada", claim=True, **ROOM)
    tavern.wait(600)
    tavern.do("ada", "detach")
    tavern.wait(59)
    assert "claim_refused" in tavern.do("ada", "attach")
    assert tavern.seats["ada"]["owner"] == "ada"


def test_a_claim_is_granted_once_a_dead_socket_has_been_noticed():
    tavern = Tavern().seat("Ada")
    tavern.do("new", "watch", name="Ada", claim=True, **ROOM)
    tavern.wait(30)
    tavern.do("ada", "detach")
    tavern.wait(61)
    assert tavern.seats["ada"]["owner"] == "new"
