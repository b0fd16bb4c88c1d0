"""When a game was played, and so where it goes in the club's list."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from farkle.clubs import days, places
from farkle.clubs.club import Club
from farkle.rules.refusals import Refusal

_CLOCKS_DIFFER = timedelta(days=1)
"""A date is typed on a device whose clock and time zone are not the server's."""


@dataclass(frozen=True, slots=True)
class Dating:
    ended: int
    day: date
    """Where it was played."""
    place: int
    """Settles its order and its season. The date is only for people to read."""
    by_hand: bool = False
    """A keeper gave the date, so it doesn't depend on the tavern's clock."""


def just_ended(club: Club, now: int) -> Dating:
    """After every other game, and in the open season, whatever the calendar says."""
    return Dating(now, club.day_at(now), max(club.present_place(now), club.latest + 1))


def arrived_late(club: Club, ended: int) -> Dating:
    """Among the games of its own time. Only a keeper may put one into a closed season."""
    place = places.place_back_then(club.stretches, ended)
    return in_season(club, Dating(ended, club.day_at(ended), place, True), club.season)


def ended_at(club: Club, ended: int, now: int) -> Dating:
    if ended > now + _CLOCKS_DIFFER // timedelta(milliseconds=1):
        raise _still_to_come()
    if ended >= now:
        return just_ended(club, now)
    return Dating(ended, club.day_at(ended), places.place_back_then(club.stretches, ended), True)


def played_on(club: Club, day: date, now: int) -> Dating:
    """After the other games of that day. If a season closed during the day, after that too."""
    today = club.day_at(now)
    if day > today + _CLOCKS_DIFFER:
        raise _still_to_come()
    if day >= today:
        return Dating(now, day, just_ended(club, now).place)
    return Dating(days.noon_of(day, club.time_zone), day, last_place_of(club, day), True)


def last_place_of(club: Club, day: date) -> int:
    return places.place_back_then(club.stretches, days.end_of(day, club.time_zone))


def in_season(club: Club, dating: Dating, season: int) -> Dating:
    """At the nearest place that the season has."""
    club.require_season(season)
    first = club.seasons[season - 2].until + 1 if season > 1 else dating.place
    last = club.seasons[season - 1].until if season < club.season else max(first, dating.place)
    return replace(dating, place=min(max(dating.place, first), last))


def _still_to_come() -> Refusal:
    return Refusal("That date is still to come.", "bad_result")
