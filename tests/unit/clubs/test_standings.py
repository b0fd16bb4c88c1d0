"""What follows from a club's list of games, and its limits."""

from dataclasses import replace

import pytest

from farkle.clubs import members
from farkle.clubs.club import ALL_TIME, MOST_GAMES, MOST_MEMBERS, Club, Member
from farkle.clubs.dating import just_ended
from farkle.clubs.decide import decide
from farkle.clubs.founding import people_by_seat
from farkle.clubs.games import Game, GameSeat, Listed, played
from farkle.clubs.standings import CHART_POINTS, Count, History
from farkle.clubs.view import past_game
from farkle.protocol.club_views import ClubRules
from farkle.protocol.clubs import EnteredSeat, EnterResult, JoinClub
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import Person
from farkle.protocol.internal.results import GameResult, SeatResult
from farkle.rules import Refusal

CLUB = Club(
    tag="t",
    link="l",
    name="Sundays",
    founded=0,
    rules=ClubRules(preset="tavern"),
    members=(
        Member(id="m1", name="Ada", players=("ada",), keeper=True, locked=True),
        Member(id="m2", name="Bo", players=("bo",)),
        Member(id="m3", name="Cy"),
    ),
)
WHEN = just_ended(CLUB, 1)


def counted(*seats, club=CLUB):
    count = Count(club)
    count.add_game(Game(id="g", when=WHEN, seats=seats))
    return count.rows[ALL_TIME]


def refusal_of(action):
    with pytest.raises(Refusal) as refused:
        action()
    return refused.value.code


def test_the_winner_is_first_and_a_leaver_last_whatever_their_scores():
    rows = counted(
        GameSeat(member="m1", score=5000, left=True),
        GameSeat(member="m2", score=4500),
        GameSeat(member="m3", score=4000, won=True),
    )
    assert sorted(rows, key=lambda member: rows[member].skill[0]) == ["m1", "m2", "m3"]


def test_a_bot_at_the_table_moves_nobodys_rating():
    rows = counted(GameSeat(member="m1", won=True), GameSeat(member="m2"), GameSeat(bot="novice"))
    assert [(row.games, row.wins, row.skill) for row in rows.values()] == [
        (1, 1, None),
        (1, 0, None),
    ]


def test_two_names_that_met_count_once_when_merged():
    club = members.merge(CLUB, CLUB.member("m2"), CLUB.member("m3"))
    seats = GameSeat(member="m3"), GameSeat(member="m2", won=True), GameSeat(member="m1")
    rows = counted(*seats, club=club)
    assert {member: (row.games, row.wins) for member, row in rows.items()} == {
        "m3": (1, 1),
        "m1": (1, 0),
    }


def test_a_copy_of_the_club_that_lacks_a_member_takes_them_for_a_guest():
    seat = SeatResult(seat="a", member="m4", name="Di", crest=0, score=0)
    result = GameResult(game="g", kind="farkle", preset="tavern", ended=1, seats=(seat,))
    assert played(CLUB, result).seats[0].member is None
    game = Game(id="g", when=WHEN, seats=(GameSeat(member="m4", name="Di"),))
    [shown] = past_game(CLUB, Listed(game), int).seats
    assert (shown.member, shown.name) == (None, "Di")


def test_merging_into_a_keeper_makes_no_device_a_keepers():
    assert members.merge(CLUB, CLUB.member("m2"), CLUB.member("m1")).devices == {"ada": "m1"}


def test_the_last_keepers_name_stays_locked_when_their_profile_goes():
    club = members.forget(CLUB, "ada")
    pick = JoinClub(id="1", club="t", member="m1")
    assert refusal_of(lambda: members.join(club, "bo", pick, 0)) == "name_locked"


def test_a_keepers_code_lapses():
    club = members.offer_keeper_code(CLUB, CLUB.member("m3"), "digest", now=0)
    use = JoinClub(id="1", club="t", keeper_code="digest")
    assert members.join(club, "ada", use, 1).devices == {"bo": "m2", "ada": "m3"}
    late = members.KEEPER_CODE_MS + 1
    assert refusal_of(lambda: members.join(club, "cy", use, late)) == "bad_keeper_code"


def test_a_long_chart_is_thinned_evenly_and_ends_at_the_last_game():
    history = History()
    for time in range(1, 5000):
        history.plot(time, time, 1000)
        *earlier, last = (at for at, _ in history.points)
        assert earlier == list(range(1, time, history.stride))
        assert last == time
        assert history.steps == [*earlier, last]
        assert len(history.points) <= CHART_POINTS


def test_a_full_club_says_so():
    crowd = tuple(Member(id=f"m{n}", name=f"No. {n}") for n in range(MOST_MEMBERS))
    assert refusal_of(lambda: members.add(replace(CLUB, members=crowd), "Di")) == "club_full"
    seats = [EnteredSeat(member="m1", won=True), EnteredSeat(name="A guest")]
    request = Request(Address.club("t"), EnterResult(id="1", club="t", seats=seats), "ada")
    assert decide(CLUB, request, 1, str).club.games == 1
    full = replace(CLUB, games=MOST_GAMES)
    assert refusal_of(lambda: decide(full, request, 1, str)) == "club_full"


@pytest.mark.parametrize(
    ("typed", "first_seat"),
    [
        pytest.param("Ada L.", Person("Ada", "scorer"), id="another name for their own seat"),
        pytest.param("bo", Person("Ada"), id="the name of another seat that they run"),
    ],
)
def test_which_seat_a_founding_scorer_is(typed, first_seat):
    seats = (
        SeatResult(seat="a", player="scorer", name="Ada", crest=0, score=0),
        SeatResult(seat="b", name="Bo", crest=1, score=0),
        SeatResult(seat="c", name="Pip", crest=2, score=0, bot="novice"),
    )
    result = GameResult(game="g", kind="farkle", preset="tavern", ended=1, seats=seats)
    people = people_by_seat([], [result], Person(typed, "scorer"))
    assert people == {"a": first_seat, "b": Person("Bo")}
