"""A table that the server opens for people who have yet to come."""

from tests.support.tavern import Tavern

ROOM = {"room": "KXQ7MD"}
MEMBERS = [{"name": "Ann", "member": "m1"}, {"name": "Ben", "member": "m2"}]


def opened(seats=MEMBERS, **fields):
    tavern = Tavern()
    rules = {"opening_die": False}
    tavern.do("-", "open_table", seats=seats, preset="sprint", rules=rules, **fields)
    return tavern


def come(tavern, player, member):
    join = {"id": "x", "type": "join", "name": "Typed", **ROOM}
    return tavern.do(player, "at_club_table", command=join, tag="t", club_name="C", sender=member)


def seats(tavern):
    return [(each["name"], each["owner"], each["connected"]) for each in tavern.state["players"]]


def test_members_get_their_seats_and_the_game_starts_when_all_have_come():
    tavern = opened(club_tag="t", locked=True, starts_by_itself=True)
    assert tavern.wait(3600) == []
    assert tavern.refused("eve", "join", name="Ann", **ROOM) == "table_locked"
    assert "started" not in come(tavern, "phone", "m2")
    assert tavern.state["host"] == "phone"
    assert "started" in come(tavern, "laptop", "m1")
    assert seats(tavern) == [("Ann", "laptop", True), ("Ben", "phone", True)]
    assert [each.id for each in tavern.room.roster.members] == ["phone", "laptop"]

    tavern.do("laptop", "roll")
    tavern.do("laptop", "leave")
    assert [(each.member, each.player) for each in tavern.results[0].seats] == [
        ("m1", "laptop"),
        ("m2", "phone"),
    ]


def test_the_house_plays_for_a_member_who_never_comes_until_they_do():
    tavern = opened(club_tag="t")
    come(tavern, "phone", "m2")
    tavern.do("phone", "start")
    assert "rolled" in tavern.wait(61)
    come(tavern, "laptop", "m1")
    assert seats(tavern)[0] == ("Ann", "laptop", True)
    assert "house" not in tavern.state["players"][0]


def test_a_stranger_cannot_claim_a_kept_seat():
    tavern = opened(club_tag="t")
    tavern.do("eve", "watch", name="Ann", claim=True, **ROOM)
    tavern.wait(3600)
    assert "eve" not in [owner for _, owner, _ in seats(tavern)]


def test_seats_are_kept_for_players_too():
    people = [{"name": "Ada", "player": "ada"}, {"name": "Bo", "player": "bo"}]
    tavern = opened(people, locked=True, starts_by_itself=True)
    assert "started" not in tavern.do("bo", "join", name="Other", **ROOM)
    assert "started" in tavern.do("ada", "join", name="Ada", **ROOM)
    assert seats(tavern) == [("Ada", "ada", True), ("Bo", "bo", True)]
