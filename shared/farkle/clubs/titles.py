"""Who holds each season's title, and which titles a change would move."""

from collections.abc import Mapping, Sequence

from farkle.clubs.club import Club, index_of
from farkle.clubs.standings import Rows
from farkle.protocol.club_views import Champion, MovedTitle

Leaders = Mapping[int, Sequence[str]]
"""By season."""


def leaders(club: Club, season: int, rows: Rows) -> list[str]:
    """All who are level at the top, have won a game, and weren't removed before it closed."""

    def may_lead(member: str) -> bool:
        removed = club.now_known_as(member).removed
        return rows[member].wins > 0 and (not removed or club.season_at(removed) > season)

    running = sorted(filter(may_lead, rows), key=index_of)
    best = max((rows[member].merit for member in running), default=None)
    return [member for member in running if rows[member].merit == best]


def champions(club: Club, season: int, leading: Leaders) -> list[Champion]:
    """The keeper's choice, or else the leaders. The open season has none."""
    if season >= club.season:
        return []
    chosen = club.seasons[season - 1].champion
    crowned = map(club.now_known_as, [chosen] if chosen else leading.get(season, ()))
    return [Champion(member=each.id, name=each.name) for each in crowned]


def moved(before: Club, led_before: Leaders, after: Club, led_after: Leaders) -> list[MovedTitle]:
    """Of the seasons that were closed before. A title that follows a merged name hasn't moved."""
    titles = []
    for number, season in enumerate(before.seasons, 1):
        held = champions(before, number, led_before)
        successor = _number_after(before, after, number)
        holding = champions(after, successor, led_after) if successor else []
        if {after.now_known_as(one.member).id for one in held} != {one.member for one in holding}:
            titles.append(MovedTitle(season=number, name=season.name, before=held, after=holding))
    return titles


def _number_after(before: Club, after: Club, number: int) -> int | None:
    """Adding or removing a season renumbers those that follow it."""
    if len(before.seasons) == len(after.seasons):
        return number
    ends = [season.until for season in after.seasons]
    until = before.seasons[number - 1].until
    return ends.index(until) + 1 if until in ends else None
