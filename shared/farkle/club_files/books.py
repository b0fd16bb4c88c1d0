"""A club and its games as they were read, in a shape that is quick to hand to another process."""

import asyncio
import pickle
from typing import NamedTuple

from farkle.clock import shown_date
from farkle.clubs import titles, view
from farkle.clubs.club import Club
from farkle.clubs.games import Game, Listed
from farkle.protocol.club_views import MovedTitle, PastGame
from farkle.rules import Refusal
from farkle.store.clubs.stored import StoredClub, listed_in
from farkle.store.clubs.title_preview import in_order, leaders_by
from farkle.tournaments.tournament import Tournament


class Books(NamedTuple):
    club: Club
    pages: list[bytes]
    now: int
    shard: int
    tournaments: tuple[Tournament, ...] = ()

    def games(self) -> list[Listed]:
        return [each for page in self.pages for each in listed_in(pickle.loads(page))]


async def read_pages(stored: StoredClub, club: Club) -> list[bytes]:
    return [pickle.dumps(page) async for page in stored.raw_pages(until=club.latest)]


def shown(club: Club, listed: Listed) -> PastGame:
    return view.past_game(club, listed, shown_date)


def titles_moved(
    club: Club, games: list[Game], after: Club, games_after: list[Game]
) -> list[MovedTitle]:
    if not (closed := set(range(1, club.season))):
        return []
    led_before = asyncio.run(leaders_by(club, games, closed))
    led_after = asyncio.run(leaders_by(after, in_order(games_after), closed))
    return titles.moved(club, led_before, after, led_after)


def could_not_finish() -> Refusal:
    return Refusal("The tavern could not get through that: it is damaged, or too big.", "bad_file")
