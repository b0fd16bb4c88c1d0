"""Ratings, points, tallies and corrections come out right."""

from itertools import product

import pytest
from openskill.models import PlackettLuce

from farkle.clubs import rating
from farkle.protocol.club_seasons import CloseSeason
from farkle.protocol.clubs import (
    AddMembers,
    CorrectGame,
    EnteredSeat,
    EnterResult,
    MergeMembers,
    RemoveMember,
    SetTally,
)
from tests.unit.clubs.books import Books, seats
from tests.unit.clubs.test_standings import refusal_of


def test_a_tied_pair_get_the_mean_of_second_and_third_place():
    tied, apart = Books(), Books()
    tied.do(EnterResult, seats=seats(m1=4000, m2=3000, m3=3000, m4=2000, m5=1000, m6=500))
    apart.do(EnterResult, seats=seats(m1=4000, m2=3050, m3=3000, m4=2000, m5=1000, m6=500))
    first, second, third, *rest = (each.rating for each in apart.standings().values())
    mean = pytest.approx((second + third) / 2, abs=1)
    assert [each.rating for each in tied.standings().values()] == [first, mean, mean, *rest]


@pytest.mark.parametrize("players", range(2, 9))
def test_from_equal_ratings_a_better_finish_always_earns_more(players):
    for ties in product((True, False), repeat=players - 1):
        places = [0]
        for seat, is_tied in enumerate(ties, 1):
            places.append(places[-1] if is_tied else seat)
        after = [mu for mu, _ in rating.after_game((rating.NEWCOMER,) * players, tuple(places))]
        for seat, is_tied in enumerate(ties):
            assert after[seat] == after[seat + 1] if is_tied else after[seat] > after[seat + 1]


def test_equals_who_tie_stay_equal_beside_a_stronger_player():
    one, _, other, _ = rating.after_game(((25, 8), (31, 4), (25, 8), (20, 5)), (0, 0, 0, 3))
    assert one == other


def test_without_a_tie_the_rating_is_the_models_own():
    skills, places, model = ((25, 8), (31, 4), (20, 5)), (2, 0, 1), PlackettLuce()
    own = model.rate([[model.rating(*skill)] for skill in skills], ranks=list(places))
    assert [mu for mu, _ in rating.after_game(skills, places)] == [
        pytest.approx(one.mu) for (one,) in own
    ]


def test_points_are_the_sum_of_the_scores_that_are_known():
    books = Books()
    books.win("m1", "m2")
    books.win("m2", "m1")
    books.do(EnterResult, seats=[EnteredSeat(member="m1", won=True), EnteredSeat(member="m3")])
    assert [books.standings()[each].points for each in ("m1", "m2", "m3")] == [5000, 5000, None]


@pytest.mark.parametrize("name", [None, "Bo"])
def test_correcting_a_removed_members_game_leaves_it_theirs(name):
    books = Books()
    books.win("m2", "m1")
    books.do(CloseSeason)
    books.now += 1
    books.do(RemoveMember, member="m2")
    mended = [EnteredSeat(name=name, score=4500), *seats(m1=1000)]
    books.do(CorrectGame, game="e1", seats=mended)
    assert [(seat.name, seat.guest) for seat in books.listed()[0].seats] == [
        ("Bo", None),
        ("Ada", None),
    ]
    assert books.seasons()[0].champion_name == "Bo"


def test_a_correction_can_still_turn_a_member_into_a_guest():
    books = Books()
    books.win("m2", "m1")
    books.do(CorrectGame, game="e1", seats=[EnteredSeat(name="Bo", score=4000), *seats(m1=1000)])
    assert (books.listed()[0].seats[0].guest, books.standings()["m2"].games) == (True, 0)


def test_a_game_of_two_who_were_merged_names_them_once_and_can_be_corrected():
    books = Books()
    books.do(EnterResult, seats=seats(m2=1000, m3=4000, m1=2000))
    books.do(MergeMembers, member="m2", into="m3")
    ratings = [each.rating for each in books.standings().values()]
    mended = [EnteredSeat(name="Bo", score=1000), *seats(m3=4500, m1=2000)]
    books.do(CorrectGame, game="e1", seats=mended)
    shown = [(seat.member, seat.merged) for seat in books.listed()[0].seats]
    assert shown == [(None, True), ("m3", None), ("m1", None)]
    assert [each.rating for each in books.standings().values()] == ratings


def test_merging_leaves_each_tally_counting_where_it_did():
    books = Books()
    books.do(SetTally, member="m2", games=100, wins=40, all_time_only=True)
    books.do(SetTally, member="m3", games=5, wins=2)
    books.do(MergeMembers, member="m2", into="m3")
    merged = books.standings()["m3"]
    assert (merged.tally.wins, merged.tally.all_time_only, merged.tally_season) == (40, True, None)
    assert [(each.tally.wins, each.season) for each in merged.other_tallies] == [(2, 1)]
    books.do(SetTally, member="m3", games=100, wins=41, all_time_only=True)
    assert (books.standings()["m3"].wins, books.standings(1)["m3"].wins) == (43, 2)


def test_a_list_adds_the_names_that_are_new_or_none():
    books = Books()
    assert refusal_of(lambda: books.do(AddMembers, names=["Ann", "x" * 99])) == "bad_name"
    books.do(AddMembers, names=["Ann", " BO ", "Carol", "ann"])
    assert [each.name for each in books.club.members[6:]] == ["Ann", "Carol"]
