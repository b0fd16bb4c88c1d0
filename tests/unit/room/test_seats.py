"""Guests just sit down, and a seat stays with its person."""

import pytest

from farkle.room.view import listing
from tests.support.tavern import Tavern

ROOM = {"room": "KXQ7MD"}
FIVE = ("Ada", "Bo", "Cy", "Di", "Ed")


def watchers(tavern):
    return {watcher["id"]: watcher for watcher in tavern.state.get("watchers", [])}


def test_a_table_that_grows_seats_twelve_and_another_keeps_its_presets_seats():
    tavern = Tavern().seat(*"ABCDEFGHIJKL", grows=True)
    assert (tavern.state["grows"], tavern.state["seats"], len(tavern.seats)) == (True, 12, 12)
    assert "rules" not in tavern.state
    assert tavern.refused("m", "join", name="M", **ROOM) == "room_full"
    assert Tavern().seat(*"ABCD").refused("e", "join", name="E", **ROOM) == "room_full"


@pytest.mark.parametrize("opened", [{"rules": {"seats": 5}}, {"grows": True}])
def test_changing_the_game_keeps_everyone_seated(opened):
    tavern = Tavern().seat(*FIVE, listed=True, **opened)
    for preset in ("classic", "high_roll", "loaded", "sprint"):
        tavern.do("ada", "configure", preset=preset)
        assert len(tavern.seats) == 5 <= listing(tavern.room).seats
    tavern.do("ada", "start")
    assert len(tavern.state["waiting_for"]) == 5


def test_a_game_for_fewer_than_are_at_an_ordinary_table_is_refused():
    tavern = Tavern().seat("Ada", "Bo", "Cy")
    assert tavern.refused("ada", "configure", preset="duel") == "too_many_players"


FOR_TWO = [{"preset": "duel"}, {"preset": "rush", "rules": {"seats": 2}}]


@pytest.mark.parametrize("game", FOR_TWO)
def test_a_game_for_two_seats_two_at_a_table_that_grows(game):
    tavern = Tavern().seat("Ada", "Bo", grows=True, listed=True, **game)
    assert (tavern.state["seats"], listing(tavern.room).seats) == (2, 2)
    assert "grows" not in tavern.state
    assert tavern.refused("cy", "join", name="Cy", **ROOM) == "room_full"

    for roomy in ("sprint", "loaded"):
        tavern.do("ada", "configure", preset=roomy)
        tavern.do("cy", "join", name="Cy", **ROOM)
        assert tavern.refused("ada", "configure", **game) == "too_many_players"


def test_leaving_or_coming_back_after_a_game_changes_no_result():
    def result():
        fields = ("id", "name", "score", "out", "walked_out")
        return [[seat.get(field) for field in fields] for seat in tavern.state["players"]]

    tavern = Tavern("111111").start("Ada", "Bo", "Cy", ending="first")
    tavern.do("cy", "leave")
    tavern.do("ada", "roll")
    tavern.do("ada", "bank", keep=[1] * 6)
    before = result()
    assert [seat["id"] for seat in tavern.state["players"] if seat.get("walked_out")] == ["cy"]
    tavern.do("cy", "join", name="Cy", **ROOM)
    tavern.do("bo", "leave")
    assert result() == before

    tavern.do("ada", "start")
    assert [seat.get("walked_out") for seat in tavern.state["players"]] == [None, None]


def handed_on():
    """Bo's new phone has Bo's seat, and the old one watches."""
    tavern = Tavern().start("Ada", "Bo", "Cy")
    tavern.do("bo", "detach")
    tavern.watch("New")
    tavern.do("ada", "give_seat", seat="bo", player="new")
    tavern.do("bo", "watch", name="Old", **ROOM)
    return tavern


def test_removing_the_old_phone_leaves_the_new_one_its_seat():
    tavern = handed_on()
    tavern.do("ada", "remove", watcher="bo")
    assert watchers(tavern) == {}
    assert (tavern.seats["bo"]["owner"], tavern.seats["bo"]["out"]) == ("new", False)


def test_the_seat_can_be_removed_while_its_first_owner_watches():
    tavern = handed_on()
    tavern.do("ada", "remove", seat="bo")
    assert list(watchers(tavern)) == ["bo"]
    assert tavern.seats["bo"]["left"]


@pytest.mark.parametrize("fields", [{}, {"seat": "bo", "watcher": "bo"}])
def test_remove_names_one_thing(fields):
    assert handed_on().refused("ada", "remove", **fields) == "bad_message"


@pytest.mark.parametrize("in_game", [True, False])
def test_someone_back_from_another_browser_is_asked_and_the_host_confirms(in_game):
    tavern = Tavern().start("Ada", "Bo") if in_game else Tavern().seat("Ada", "Bo")
    asking = {"name": " bO ", "ask_if_absent": True, **ROOM}
    tavern.do("bo", "detach")
    assert tavern.refused("new", "join", **asking) == "name_of_absent"
    tavern.do("new", "watch", name=" bO ", claim=True, **ROOM)
    assert watchers(tavern)["new"] == {"id": "new", "name": "bO 2", "claims": "bo"}
    tavern.do("ada", "give_seat", seat="bo", player="new")
    assert [(seat["name"], seat["owner"]) for seat in tavern.seats.values()] == [
        ("Ada", "ada"),
        ("Bo", "new"),
    ]


def test_the_name_of_someone_who_is_here_is_simply_numbered():
    tavern = Tavern().seat("Ada", "Bo")
    tavern.do("new", "join", name="Bo", ask_if_absent=True, **ROOM)
    assert tavern.seats["new"]["name"] == "Bo 2"


def test_a_lone_host_of_bots_gets_their_seat_at_once():
    tavern = Tavern().seat("Ada")
    tavern.do("ada", "add_bot", level="steady")
    tavern.do("ada", "start")
    tavern.do("ada", "detach")
    tavern.do("new", "watch", name="Ada", claim=True, **ROOM)
    assert (tavern.state["host"], tavern.seats["ada"]["owner"]) == ("new", "new")


def test_a_claim_on_the_absent_host_goes_to_someone_who_is_here():
    tavern = Tavern().start("Ada", "Bo")
    tavern.do("ada", "detach")
    tavern.do("new", "watch", name="Ada", claim=True, **ROOM)
    assert tavern.state["host"] == "bo"
    tavern.do("bo", "give_seat", seat="ada", player="new")
    assert tavern.state["host"] == "new"


@pytest.mark.parametrize(("returns", "owner"), [(False, "new"), (True, "bo")])
def test_with_nobody_to_confirm_a_claim_is_granted_unless_its_owner_returns(returns, owner):
    tavern = Tavern().start("Ada", "Bo")
    tavern.do("ada", "detach")
    tavern.do("bo", "detach")
    tavern.do("new", "watch", name="Bo", claim=True, **ROOM)
    assert watchers(tavern)["new"]["granted_at"] == tavern.now + 60_000
    assert tavern.wait(59) == []
    if returns:
        tavern.do("bo", "attach")
        tavern.do("bo", "detach")
    tavern.wait(2)
    assert tavern.seats["bo"]["owner"] == owner


@pytest.mark.parametrize("entrance", ["join", "watch"])
def test_a_ban_and_a_lock_keep_people_out(entrance):
    tavern = Tavern().seat("Ada", "Bo", "Cy")
    tavern.do("bo", "add_seat")
    tavern.do("tv", "watch", **ROOM)
    assert tavern.refused("cy", "remove", seat="bo", ban=True) == "not_host"
    tavern.do("ada", "remove", seat="bo", ban=True)
    tavern.do("ada", "remove", watcher="tv", ban=True)
    assert (list(tavern.seats), watchers(tavern)) == (["ada", "cy"], {})
    for banned in ("bo", "tv"):
        assert tavern.refused(banned, entrance, name="Back", **ROOM) == "banned"
    tavern.do("ada", "configure", locked=True, listed=True)
    assert listing(tavern.room) is None
    assert tavern.refused("di", entrance, name="Di", **ROOM) == "table_locked"
    tavern.do("cy", entrance, name="Cy", **ROOM)


def test_a_sleeping_watcher_keeps_their_place_at_a_locked_table():
    tavern = Tavern().seat("Ada")
    tavern.do("tv", "watch", **ROOM)
    tavern.do("ada", "configure", locked=True)
    tavern.do("tv", "detach")
    tavern.wait(3600)
    tavern.do("tv", "attach")
    assert list(watchers(tavern)) == ["tv"]


def test_quick_play_can_be_neither_locked_nor_barred():
    tavern = Tavern()
    for name in ("Ada", "Bo"):
        tavern.do(name.lower(), "quick_play", name=name)
    assert tavern.refused("ada", "configure", locked=True) == "wrong_phase"
    assert tavern.refused("ada", "remove", seat="bo", ban=True) == "wrong_phase"


def test_a_leaver_who_rejoins_leaves_the_result_on_the_table():
    tavern = Tavern("123446").start("Ada", "Bo")
    tavern.do("ada", "roll")
    tavern.do("bo", "leave")
    tavern.do("bo", "join", name="Bo", **ROOM)
    assert (tavern.state["phase"], tavern.state["winners"]) == ("finished", ["ada"])
    assert "left" not in tavern.seats["bo"]
    tavern.do("ada", "start")
    assert list(tavern.seats) == ["ada", "bo"]


def test_a_crest_is_chosen_unless_it_is_worn():
    tavern = Tavern().seat("Ada", crest=9)
    tavern.do("bo", "join", name="Bo", crest=9, **ROOM)
    assert [seat["crest"] for seat in tavern.seats.values()] == [9, 0]
    assert tavern.refused("bo", "set_crest", crest=9) == "wrong_phase"
    assert tavern.refused("bo", "set_crest", crest=3, seat="ada") == "not_seated"
    tavern.do("bo", "set_crest", crest=11)
    assert tavern.seats["bo"]["crest"] == 11


def test_the_end_names_the_best_turn_and_gives_each_person_one_result():
    tavern = Tavern("123446", "111234").seat("Ada", preset="basic", rules={"target": 500})
    tavern.do("ada", "add_seat", name="Gran")
    tavern.do("ada", "start")
    for keep in ([1], [1, 1, 1]):
        tavern.do("ada", "roll")
        tavern.do("ada", "bank", keep=keep)
    [result] = tavern.results
    assert tavern.state["best_turn"] == {"seat": result.seats[1].seat, "points": 1000}
    assert [(seat.player, seat.name, seat.score, seat.won) for seat in result.seats] == [
        ("ada", "Ada", 100, False),
        (None, "Gran", 1000, True),
    ]


def test_a_game_that_nobody_played_has_no_result_and_no_id():
    tavern = Tavern().start("Ada", "Bo")
    tavern.do("bo", "leave")
    assert (tavern.state["phase"], tavern.results) == ("finished", [])
    assert "game" not in tavern.state
