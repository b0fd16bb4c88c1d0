"""A seat says whose it is, from when it is taken until it is handed on."""

import pytest

from farkle.store.rooms.stored import encode_match, encode_roster, read_room
from tests.support.tavern import Tavern
from tests.unit.room.kitchen import enter, kitchen

ROOM = {"room": "KXQ7MD"}
BOOK = {"real_dice": True, "preset": "basic", "rules": {"target": 1000, "opening_die": False}}


def whose(tavern):
    return [seat.person for seat in tavern.room.roster.seats]


@pytest.mark.parametrize(
    ("players", "own_seat", "expected"),
    [
        (["Gran", "Tom"], None, [None, None]),
        (["Gran", " ada "], None, [None, "ada"]),
        (["Ada", "Ada"], None, ["ada", None]),
        (["Ada", "Tom"], "none", [None, None]),
        (["Ada", "Mum"], 1, [None, "ada"]),
    ],
)
def test_a_game_counts_only_for_the_seat_that_is_the_scorers_own(players, own_seat, expected):
    tavern = Tavern()
    tavern.do("ada", "create", name="Ada", players=players, own_seat=own_seat, start=True, **BOOK)
    shown = [seat.get("for_another", False) for seat in tavern.state["players"]]
    assert shown == [person is None for person in expected]
    enter(tavern, 1000)
    assert [seat.player for seat in tavern.results[0].seats] == expected


def test_the_scorers_name_is_the_same_on_any_keyboard():
    tavern = Tavern()
    tavern.do("ada", "create", name="O'Hara", players=["Tom", "o’hara"], **BOOK)
    assert whose(tavern) == [None, "ada"]


def test_an_own_seat_must_be_one_of_the_players():
    assert Tavern().refused("ada", "create", name="A", players=["A"], own_seat=1) == "bad_message"


def test_a_scorer_seats_latecomers_and_then_herself():
    tavern = kitchen("Gran", "Tom")
    for name in ("Cy", "ada", "Ada"):
        tavern.do("ada", "add_seat", name=name, late=True)
    assert whose(tavern) == [None, None, None, "ada", None]


def test_a_seat_keeps_its_id_and_becomes_the_own_of_whoever_is_given_it():
    tavern = kitchen("Ada", "Bo")
    ids = [seat["id"] for seat in tavern.state["players"]]
    tavern.do("bo", "watch", name="Robert", **ROOM)
    tavern.do("ada", "give_seat", seat=ids[1], player="bo")
    assert whose(tavern) == ["ada", "bo"]
    assert [seat["id"] for seat in tavern.state["players"]] == ids


def test_whoever_was_given_a_seat_and_leaves_has_still_played():
    tavern = Tavern()
    tavern.do("ada", "create", name="Ada", players=["Ada", "Bo", "Cy"], start=True, **BOOK)
    tavern.do("bo", "watch", name="Bo", **ROOM)
    tavern.do("ada", "give_seat", seat=tavern.state["players"][1]["id"], player="bo")
    tavern.do("bo", "leave")
    enter(tavern, 1000)
    assert [seat.player for seat in tavern.results[0].seats] == ["ada", "bo", None]


def test_a_room_of_format_2_learns_whose_its_seats_are():
    tavern = Tavern()
    tavern.do("ada", "create", name="Ada", players=["Gran", "Ada"])
    tavern.do("bo", "join", name="Bo", **ROOM)
    tavern.do("ada", "add_bot", level="novice")
    roster, match = encode_roster(tavern.room.roster), encode_match(tavern.room.match)
    as_released = b"2" + roster[1:].replace(b'"for_another":true,', b"")
    assert b"for_another" not in as_released
    assert read_room({b"roster": as_released, b"match": b"2" + match[1:]}) == tavern.room
