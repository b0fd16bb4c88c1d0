"""Closing a season, and laying out past ones. A season is a run of places in the list of games."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from farkle.clubs import days
from farkle.clubs.club import MOST_SEASONS, ClosedSeason, Club
from farkle.clubs.dating import last_place_of
from farkle.protocol.club_seasons import AddSeason, CloseSeason, EditSeason
from farkle.rules.refusals import Refusal
from farkle.text import TITLE_LENGTH, tidy_within


def close(club: Club, command: CloseSeason, now: int) -> Club:
    if command.season not in (None, club.season):
        message = f"The club is in season {club.season}, so season {command.season} isn't open."
        raise Refusal(message, "season_closed")
    _require_below_limit(club)
    season = ClosedSeason(closed=now, last_day=club.day_at(now), until=club.present_place(now))
    return replace(club, seasons=(*club.seasons, _titled(club, season, command)))


def add(club: Club, command: AddSeason, now: int) -> Club:
    """It takes the earlier part of the season that had this day, which keeps its tallies."""
    _require_below_limit(club)
    season = _titled(club, _ending_on(club, command.last_day, now), command)
    number = club.season_at(season.until)
    seasons = (*club.seasons[: number - 1], season, *club.seasons[number - 1 :])
    return _laid_out(club, seasons, lambda old: old + (old >= number))


def edit(club: Club, command: EditSeason, now: int) -> Club:
    season = _closed_season(club, command.season)
    if command.last_day and command.last_day != season.last_day:
        end = _ending_on(club, command.last_day, now)
        season = replace(end, name=season.name, champion=season.champion, unknown=season.unknown)
    seasons = list(club.seasons)
    seasons[command.season - 1] = _titled(club, season, command)
    return _laid_out(club, tuple(seasons), lambda old: old)


def remove(club: Club, number: int) -> Club:
    """Its games and tallies join the season after it."""
    _closed_season(club, number)
    seasons = (*club.seasons[: number - 1], *club.seasons[number:])
    return _laid_out(club, seasons, lambda old: old - (old > number))


def _ending_on(club: Club, day: date, now: int) -> ClosedSeason:
    today = club.day_at(now)
    if day > today:
        raise Refusal("A season's last day can't be one that is still to come.", "bad_season")
    if day == today:
        return ClosedSeason(closed=now, last_day=day, until=club.present_place(now))
    closed = days.end_of(day, club.time_zone)
    return ClosedSeason(closed=closed, last_day=day, until=last_place_of(club, day), by_hand=True)


def _titled(
    club: Club, season: ClosedSeason, command: CloseSeason | AddSeason | EditSeason
) -> ClosedSeason:
    """What the command leaves out stays, and empty text clears."""
    if command.name is not None:
        name = tidy_within(command.name, TITLE_LENGTH, "A season's name", "bad_name")
        season = replace(season, name=name or None)
    if command.champion is not None:
        champion = club.member(command.champion).id if command.champion else None
        season = replace(season, champion=champion)
    return season


def _laid_out(
    club: Club, seasons: tuple[ClosedSeason, ...], renumber: Callable[[int], int]
) -> Club:
    ends = [season.until for season in seasons]
    if ends != sorted(set(ends)):
        message = "A season must end after the one before it, and before the one after it."
        raise Refusal(message, "bad_season")
    tallies = tuple(replace(each, season=renumber(each.season)) for each in club.tallies)
    return replace(club, seasons=seasons, tallies=tallies).revised()


def _closed_season(club: Club, number: int) -> ClosedSeason:
    if not 1 <= number < club.season:
        raise Refusal(f"The club has no closed season {number}.", "not_found")
    return club.seasons[number - 1]


def _require_below_limit(club: Club) -> None:
    if club.season >= MOST_SEASONS:
        raise Refusal(f"A club has at most {MOST_SEASONS} seasons.", "club_full")
