"""The workbook of a club's games, opening tallies, all-time standings and tournaments."""

import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple

from farkle.club_files.books import Books
from farkle.club_files.game_rows import GAME_COLUMNS, Value, rows_of
from farkle.clubs import tallies, view
from farkle.clubs.club import ALL_TIME, Club
from farkle.clubs.games import Listed
from farkle.clubs.standings import Count
from farkle.tournaments.tournament import Tournament
from farkle.tournaments.view import standings_of

_ROWS_A_SHEET = 1_048_575
_WIDTHS = {"game": 17, "ended_utc": 19, "name": 22}


class Sheet(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Iterable[Sequence[Value]]


def workbook_of(books: Books) -> bytes:
    club = books.club
    games = [each for each in books.games() if not each.void]
    return _written(
        [
            *_games(club, games),
            _tallies(club),
            _standings(club, games),
            *_tournaments(club, books.tournaments),
        ]
    )


def _games(club: Club, games: list[Listed]) -> Iterator[Sheet]:
    rows = (row for order, each in enumerate(games, 1) for row in rows_of(club, each, order))
    yield Sheet("Games", GAME_COLUMNS, list(islice(rows, _ROWS_A_SHEET)))
    number = 1
    while more := list(islice(rows, _ROWS_A_SHEET)):
        yield Sheet(f"Games {(number := number + 1)}", GAME_COLUMNS, more)


def _tallies(club: Club) -> Sheet:
    """One that counts only for all time has no season."""
    brought = tallies.by_member(club)
    rows = (
        (member.id, member.name, tally.games, tally.wins, tally.best_turn, season or None)
        for member in club.present
        for season, tally in brought[member.id].items()
    )
    header = ("member", "name", "games", "wins", "best_turn", "tally_season")
    return Sheet("Opening tallies", header, rows)


def _standings(club: Club, games: list[Listed]) -> Sheet:
    """Counted here, so that they agree with the games beside them even during a recount."""
    count = Count(club)
    count.add_tallies()
    for each in games:
        count.add_game(each.game)
        for note in each.notes:
            count.add_note(each.game, note)
    figures = ("name", "games", "wins", "points", "rating", "best_turn", "farkle_rate", "accuracy")
    rows = (
        (standing.id, *(getattr(standing, figure) for figure in figures))
        for standing in view.standings(club, count.rows[ALL_TIME])
    )
    return Sheet("Standings", ("member", *figures), rows)


def _tournaments(club: Club, tournaments: Sequence[Tournament]) -> Iterator[Sheet]:
    """Neither sheet has a date, so an import takes neither for games."""
    if not tournaments:
        return
    figures = ("place", "member", "name", "wins", "points", "final_points")
    places = (
        (each.id, each.name, *(getattr(row, figure) for figure in figures))
        for each in tournaments
        for row in standings_of(club, each)
    )
    yield Sheet("Tournaments", ("tournament", "title", *figures), places)
    scores = (
        (each.id, each.name, number, at, club.now_known_as(s.member).name, s.points, int(s.won))
        for each in tournaments
        for number, played in enumerate(each.started, 1)
        for at, table in enumerate(played.tables, 1)
        for s in table.scores
    )
    header = ("tournament", "title", "round", "table", "name", "points", "wins")
    yield Sheet("Tournament tables", header, scores)


def _written(sheets: Iterable[Sheet]) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"constant_memory": True}) as book:
        bold = book.add_format({"bold": True})
        # These two formats are the reader's own short date, and date with time.
        day, moment = book.add_format({"num_format": 14}), book.add_format({"num_format": 22})
        for title, header, rows in sheets:
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            for column, heading in enumerate(header):
                sheet.set_column(column, column, _WIDTHS.get(heading, 12))
                sheet.write_string(0, column, heading, bold)
            for number, row in enumerate(rows, 1):
                for column, value in enumerate(row):
                    if isinstance(value, str) and value.startswith("<r>"):  # else taken for XML
                        sheet.write_rich_string(number, column, "<", "r", value[2:])
                    elif isinstance(value, str):  # never a formula or a link
                        sheet.write_string(number, column, value)
                    elif isinstance(value, date):
                        style = moment if isinstance(value, datetime) else day
                        sheet.write_datetime(number, column, value, style)
                    elif value is not None:
                        sheet.write_number(number, column, value)
    return file.getvalue()
