"""What is typed on the command line, and what is remembered between runs."""

import pytest

from farkle.client import Address
from farkle.rules import Refusal
from farkle_cli.play.orders import split_order
from farkle_cli.play.plan import Plan
from farkle_cli.play.tokens import Identity, recall, remember, token_file
from farkle_cli.play.visit import Visit
from farkle_cli.typed_rules import read_rules

HOME = "http://home:1"


@pytest.fixture(autouse=True)
def own_token_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("target=3000", {"target": 3000}),
        ("Three Pairs = 1,500", {"three_pairs": 1500}),
        ("low-straight off", {"low_straight": 0}),
        ("piggyback ON", {"piggyback": True}),
        ("opening_die=no", {"opening_die": False}),
        ("instant win off", {"instant_win": "none"}),
        ("lines=111=1100, 35=150", {"lines": "111=1100, 35=150"}),
        ("ending=Overtime on two", {"ending": "overtime_on_two"}),
    ],
)
def test_house_rules_as_people_type_them(typed, rules):
    assert repr(read_rules([typed])) == repr(rules)


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("b155", ("bank", "155")),
        (" /Roll 1, 5 ", ("roll", "1, 5")),
        ("SAY Hi", ("say", "Hi")),
        ("1,050", ("score", "1,050")),
        ("1 5 5 2 3 6", ("threw", "1 5 5 2 3 6")),
    ],
)
def test_orders_as_people_type_them(line, order):
    assert split_order(line) == order


@pytest.mark.parametrize(
    ("preset", "rules", "bots", "why"),
    [
        ("poker", [], [], "no preset 'poker'"),
        (None, ["target"], [], "like target=3000"),
        (None, ["piggyback=maybe"], [], "'piggyback' is one of"),
        ("five_dice", ["three_pairs=500"], [], "needs six dice"),
        (None, [], ["wizard"], "novice, steady, master"),
        ("duel", [], ["master", "novice"], "2 seats"),
        ("high_roll", [], ["novice"] * 6, "6 seats"),
    ],
)
def test_a_table_that_cannot_be_is_refused_before_connecting(preset, rules, bots, why):
    with pytest.raises(Refusal, match=why):
        Plan.read(preset, rules, bots)


@pytest.mark.parametrize(
    ("room", "plan"),
    [("KXQ7MD", Plan(quick=True)), ("KXQ7MD", Plan(preset="rush")), (None, Plan(watch=True))],
)
def test_options_that_contradict_are_refused(room, plan):
    with pytest.raises(Refusal, match="link"):
        Visit(Address(HOME, room), plan)


def test_another_name_is_another_player_and_a_token_goes_to_no_other_server():
    remember(Identity(HOME, "Ada", "first"))
    remember(Identity(HOME, "Bo", "second"))

    def arrives(server, name):
        visit = Visit(Address(server), Plan(), name)
        return visit.name, visit.client.token

    assert arrives(HOME, None) == ("Bo", "second")
    assert arrives(HOME, " ada") == ("ada", "first")
    assert arrives(HOME, "Cy") == ("Cy", None)
    assert arrives("http://away:1", None) == ("Bo", None)


def test_a_damaged_token_file_is_started_afresh():
    remember(Identity(HOME, "Ada", "first"))
    token_file().write_bytes(b"\xff[")
    assert recall() is None
    remember(Identity(HOME, "Bo", "second"))
    assert recall().token == "second"


def test_keeping_score_seats_the_names_in_order_and_makes_room_for_bots():
    plan = Plan.read("duel", [], ["novice"], keep_score=" Ada ,李，Bo,")
    assert (plan.players, plan.real_dice, plan.start) == (("Ada", "李", "Bo"), True, True)
    assert plan.rules == {"opening_die": False, "seats": 4}
    assert Visit(Address(HOME), plan).name == "Ada"


@pytest.mark.parametrize(
    ("preset", "names", "why"),
    [
        (None, " , ", "1 to 12 names"),
        (None, ",".join("abcdefghijklm"), "1 to 12 names"),
        ("loaded", "Ada", "can't be played with real dice"),
        ("high_roll", "Ada", "can't be played with real dice"),
    ],
)
def test_a_score_that_cannot_be_kept_is_refused_before_connecting(preset, names, why):
    with pytest.raises(Refusal, match=why):
        Plan.read(preset, keep_score=names)
