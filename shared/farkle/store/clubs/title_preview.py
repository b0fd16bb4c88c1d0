"""What a keeper's command would do to the titles, worked out without changing anything."""

import asyncio
from collections.abc import Callable

from farkle.clubs import titles
from farkle.clubs.amending import Decision
from farkle.clubs.club import Club
from farkle.clubs.games import Correction, Game, Listed, corrected
from farkle.clubs.standings import Count
from farkle.protocol.club_views import MovedTitle
from farkle.store.clubs.order import entry_of
from farkle.store.clubs.stored import StoredClub


async def moved_titles(
    stored: StoredClub,
    club: Club,
    decision: Decision,
    amended: Listed | None,
    charge: Callable[[int], None],
) -> list[MovedTitle]:
    """`amended` is the game that the command corrects or voids.

    `charge` is told how many games must be counted, and may refuse.
    """
    after, going = decision.club, amended.game if amended else None
    coming = decision.addition if isinstance(decision.addition, Game) else None
    if amended and not amended.void and isinstance(decision.addition, Correction):
        coming = corrected(amended.game, decision.addition)
    changed = [game for game in (going, coming) if game]
    seasons = {club.season_at(game.when.place) for game in changed} or set(
        range(1, club.season + 2)
    )
    closed = sorted(number for number in seasons if number < club.season)
    if not closed:
        return []

    first = club.seasons[closed[0] - 2].until if closed[0] > 1 else None
    ends = [club.seasons[closed[-1] - 1], *([] if changed else after.seasons[-1:])]
    last = max(season.until for season in ends)
    charge(await stored.count(first, last))
    pages = stored.pages(first, last)
    games = [each.game async for page in pages for each in page if not each.void]
    led_before = await leaders_by(club, games, seasons)
    led_after = await leaders_by(after, _exchanged(games, going, coming), seasons)
    return titles.moved(club, led_before, after, led_after)


def _exchanged(games: list[Game], going: Game | None, coming: Game | None) -> list[Game]:
    staying = [game for game in games if not going or game.id != going.id]
    staying += [coming] if coming else []
    return in_order(staying)


def in_order(games: list[Game]) -> list[Game]:
    return sorted(games, key=lambda game: (game.when.place, entry_of(game.id)))


async def leaders_by(club: Club, games: list[Game], seasons: set[int]) -> titles.Leaders:
    """Ratings are slow to work out, so only a season whose leaders are level on wins gets them."""
    by_wins, rated = Count(club), Count(club)
    by_wins.add_tallies()
    rated.add_tallies()
    for game in games:
        by_wins.add_wins(game)
        await asyncio.sleep(0)  # moves pass through the gateway in between
    leading = {season: titles.leaders(club, season, by_wins.rows[season]) for season in seasons}
    level = {season for season in seasons if len(leading[season]) > 1}
    for game in games:
        if club.season_at(game.when.place) in level:
            rated.add_game(game)
            await asyncio.sleep(0)
    return leading | {season: titles.leaders(club, season, rated.rows[season]) for season in level}
