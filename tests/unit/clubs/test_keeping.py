"""What keepers and members ask of a club, and where its room ends."""

from dataclasses import replace
from datetime import date

import pytest

from farkle.clubs import members, titles, view
from farkle.clubs.club import MOST_NAMES, MOST_SEASONS, ClosedSeason, Member
from farkle.clubs.decide import decide
from farkle.clubs.standings import Count
from farkle.protocol.club_seasons import CloseSeason
from farkle.protocol.clubs import JoinClub, SetTally
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from tests.unit.clubs.test_standings import CLUB, refusal_of


def after(club, command, player="ada", **fields):
    request = Request(Address.club("t"), command(id="1", club="t", **fields), player)
    return decide(club, request, 1, str).club


def tallied(club):
    count = Count(club)
    count.add_tallies()
    return count


def test_two_keepers_who_close_one_season_close_one():
    club = after(members.set_keeper(CLUB, CLUB.member("m2"), True), CloseSeason, season=1)
    assert refusal_of(lambda: after(club, CloseSeason, "bo", season=1)) == "season_closed"
    assert after(club, CloseSeason, "bo", season=2).season == 3


def test_a_tally_that_is_put_right_stays_in_its_season():
    club = after(after(CLUB, SetTally, member="m2", games=9, wins=4), CloseSeason)
    club = after(club, SetTally, member="m2", games=9, wins=5)
    count = tallied(club)
    assert (count.rows[1]["m2"].wins, count.rows[2]) == (5, {})
    assert titles.leaders(club, 1, count.rows[1]) == ["m2"]
    assert [each.tally_season for each in view.standings(club, {})] == [None, 1, None]


@pytest.mark.parametrize("typed", ["d\u2019arcy", "\uff24'\uff21rcy", " D'ARCY "])
def test_a_name_is_the_same_on_any_keyboard(typed):
    club = members.add(CLUB, "D'Arcy")
    assert after(club, JoinClub, "new", member_name=typed).devices["new"] == "m4"
    assert refusal_of(lambda: members.add(club, typed)) == "name_taken"


def test_names_over_the_years_have_a_limit():
    gone = tuple(Member(id=f"m{n}", name="Gone", removed=1) for n in range(1, MOST_NAMES))
    full = members.add(replace(CLUB, members=gone), "Last")
    assert refusal_of(lambda: members.add(full, "Di")) == "club_full"


def test_seasons_have_a_limit():
    nearly = replace(
        CLUB, seasons=(ClosedSeason(closed=0, last_day=date.min, until=0),) * (MOST_SEASONS - 2)
    )
    full = after(nearly, CloseSeason)
    assert full.season == MOST_SEASONS
    assert refusal_of(lambda: after(full, CloseSeason)) == "club_full"
