"""A club's games for a spreadsheet: a row for each player of each game that counts."""

import csv
import io
import unicodedata
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime

from farkle.clock import righted
from farkle.clubs.club import Club
from farkle.clubs.view import past_game
from farkle.protocol.club_views import PastGame
from farkle.store.clubs.stored import StoredClub

_HEADER = (
    *("game", "ended_utc", "season", "preset", "member", "name", "bot"),
    *("score", "won", "best_turn", "turns", "farkles", "accuracy", "day"),
)
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel doesn't read UTF-8
_STARTS_A_FORMULA = ("=", "+", "-", "@")


async def games_csv(stored: StoredClub, club: Club) -> AsyncIterator[str]:
    yield _BYTE_ORDER_MARK + _lines([_HEADER])
    async for page in stored.pages(until=club.latest):
        games = (past_game(club, each, righted) for each in page if not each.void)
        yield _lines(row for game in games for row in _rows(game))


def _rows(game: PastGame) -> list[tuple[object, ...]]:
    ended = f"{datetime.fromtimestamp(game.ended / 1000, UTC):%Y-%m-%d %H:%M:%S}"
    return [
        (
            *(game.game, ended, game.season, game.preset, seat.member, _as_text(seat.name)),
            *(seat.bot, seat.score, int(seat.won), seat.best_turn, seat.turns, seat.farkles),
            *(seat.accuracy, game.day),
        )
        for seat in game.seats
        if not seat.merged
    ]


def _as_text(name: str) -> str:
    """Some spreadsheets also take the full-width signs for the start of a formula."""
    return f"'{name}" if unicodedata.normalize("NFKC", name).startswith(_STARTS_A_FORMULA) else name


def _lines(rows: Iterable[Iterable[object]]) -> str:
    """In some countries a semicolon splits cells, so a row that has one is quoted."""
    text = io.StringIO()
    for row in rows:
        quoted = any(";" in cell for cell in row if isinstance(cell, str))
        csv.writer(text, quoting=csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL).writerow(row)
    return text.getvalue()
