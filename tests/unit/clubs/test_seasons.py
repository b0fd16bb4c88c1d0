"""The order of games, their days and seasons, and who is crowned."""

from datetime import date

import pytest

from farkle.protocol.club_seasons import AddSeason, CloseSeason, EditSeason, RemoveSeason
from farkle.protocol.clubs import CorrectGame, SetTally
from tests.unit.clubs.books import Books, at, seats
from tests.unit.clubs.test_standings import refusal_of

day = date.fromisoformat


@pytest.mark.parametrize(
    "when", [{}, {"day": day("2030-05-05")}, {"ended": at("2030-05-05T12:00")}], ids=str
)
def test_twelve_results_for_one_day_count_as_entered(when):
    books = Books()
    for _ in range(12):
        books.win("m1", "m2", **when)
    assert [game.game for game in books.listed()] == [f"e{n}" for n in range(1, 13)]
    assert books.count().histories[1, "m1"].steps == list(range(1, 13))


def test_a_game_keeps_the_day_that_it_had_where_it_was_played():
    books = Books("America/Los_Angeles").on("2030-06-02T04:00")
    books.win("m1", "m2")
    assert books.listed()[0].day == day("2030-06-01")


def test_a_date_to_come_is_refused_but_a_phone_may_be_a_day_ahead():
    books = Books()
    assert refusal_of(lambda: books.win("m1", "m2", day=day("2030-06-03"))) == "bad_result"
    books.win("m1", "m2", day=day("2030-06-02"))
    assert books.listed()[0].day == day("2030-06-02")


@pytest.mark.parametrize("wrong", ["2031-06-08T20:00", "2029-06-08T20:00", "1970-01-02T00:00"])
def test_an_evening_with_the_wrong_clock_spoils_nothing(wrong):
    books = Books()
    books.win("m1", "m2")
    books.on(wrong).win("m1", "m2")
    books.do(CloseSeason)
    books.on("2030-06-15T20:00").win("m2", "m1")
    revision = books.club.revision
    books.on("2030-06-22T20:00").win("m2", "m1")
    assert books.club.revision == revision, "a game that has just ended needs no recount"
    books.win("m2", "m1", day=day("2030-06-20"))
    books.win("m1", "m2", day=day("2030-01-01"))
    books.win("m1", "m2", day=day("2030-06-14"))
    expected = [("e6", 1), ("e1", 1), ("e2", 1), ("e7", 2), ("e3", 2), ("e5", 2), ("e4", 2)]
    assert books.seasons_of_games() == expected
    assert books.listed()[-1].day == day("2030-06-22")


def test_a_long_pause_changes_no_order():
    books = Books()
    books.win("m1", "m2")
    books.on("2033-06-01T20:00").win("m1", "m2")
    for played in ("2032-01-01", "2029-01-01", "2031-01-01"):
        books.win("m1", "m2", day=day(played))
    books.do(AddSeason, last_day=day("2031-12-31"))
    assert books.seasons_of_games() == [("e4", 1), ("e1", 1), ("e5", 1), ("e3", 2), ("e2", 2)]


def test_two_who_are_level_share_the_title_unless_the_keeper_chooses():
    books = Books()
    books.win("m3", "m4")
    books.win("m2", "m5")
    books.do(CloseSeason)
    season = books.seasons()[0]
    assert (season.champion, [each.name for each in season.shared_by]) == (None, ["Bo", "Cy"])
    books.do(EditSeason, season=1, champion="m3")
    assert (books.seasons()[0].champion_name, books.seasons()[0].shared_by) == ("Cy", None)
    books.do(EditSeason, season=1, champion="")
    assert books.seasons()[0] == season


def test_a_result_for_the_closing_day_follows_the_closing_unless_the_keeper_says_otherwise():
    books = Books()
    books.do(CloseSeason)
    books.on("2030-06-08T20:00").win("m1", "m2", day=day("2030-06-01"))
    books.win("m1", "m2", day=day("2030-06-01"), season=1)
    assert books.seasons_of_games() == [("e2", 1), ("e1", 2)]


def past_years():
    books = Books("Europe/Berlin")
    for winner, played in (("m2", "2027-12-31"), ("m3", "2028-01-01"), ("m4", "2029-07-01")):
        books.win(winner, "m1", day=day(played))
    books.do(SetTally, member="m5", games=1, wins=0)
    books.do(AddSeason, last_day=day("2028-12-31"), name="2028")
    books.do(AddSeason, last_day=day("2027-12-31"), name="2027")
    return books


def test_past_years_can_be_laid_out_in_any_order():
    books = past_years()
    assert [(each.name, each.last_day, each.champion_name) for each in books.seasons()] == [
        ("2027", day("2027-12-31"), "Bo"),
        ("2028", day("2028-12-31"), "Cy"),
        (None, None, None),
    ]
    assert books.standings()["m5"].tally_season == 3


def test_games_follow_a_seasons_dates():
    books = past_years()
    books.do(EditSeason, season=1, last_day=day("2028-01-01"))
    assert books.seasons_of_games() == [("e1", 1), ("e2", 1), ("e3", 3)]
    assert books.seasons()[0].name == "2027"
    books.do(RemoveSeason, season=1)
    assert books.seasons_of_games() == [("e1", 1), ("e2", 1), ("e3", 2)]
    assert (books.seasons()[0].name, books.standings()["m5"].tally_season) == ("2028", 2)


def test_a_corrected_day_moves_the_game_and_outlasts_the_next_correction():
    books = past_years()
    books.do(CorrectGame, game="e3", seats=seats(m4=4000, m1=0), day=day("2027-02-02"))
    books.do(CorrectGame, game="e3", seats=seats(m4=4500, m1=0))
    assert books.seasons_of_games() == [("e3", 1), ("e1", 1), ("e2", 2)]


@pytest.mark.parametrize(
    ("command", "fields", "code"),
    [
        (AddSeason, {"last_day": day("2028-12-31")}, "bad_season"),
        (AddSeason, {"last_day": day("2030-06-02")}, "bad_season"),
        (EditSeason, {"season": 1, "last_day": day("2029-01-01")}, "bad_season"),
        (EditSeason, {"season": 3, "name": "Open"}, "not_found"),
        (RemoveSeason, {"season": 0}, "not_found"),
    ],
)
def test_seasons_neither_overlap_nor_end_in_the_future(command, fields, code):
    assert refusal_of(lambda: past_years().do(command, **fields)) == code
