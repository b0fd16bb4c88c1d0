"""Reads every sheet that has games, and those of our own workbook that have tallies and names."""

from collections.abc import Collection
from datetime import date

from farkle.club_files.faults import Faults, refused
from farkle.club_files.reading import row_a_game, row_a_player
from farkle.club_files.reading.cells import Sheet, read_sheets
from farkle.club_files.reading.dates import Dates
from farkle.club_files.reading.found import Found, FoundTally
from farkle.club_files.reading.tables import Line, Table, find_games, table_at
from farkle.club_files.reading.words import role_of
from farkle.protocol.club_files import DateOrder


def read_spreadsheet(
    data: bytes, members: Collection[str], order: DateOrder | None, today: date, faults: Faults
) -> Found:
    """`members` are the club's folded names."""
    found, tables = Found(), []
    for sheet in read_sheets(data):
        # Only our own headings say that these are tallies. Anyone's totals would count twice.
        if tallies := _headed(sheet, "name", "games", "wins", "tally_season"):
            _read_tallies(tallies, found, faults)
        elif standings := _headed(sheet, "name", "games", "wins", "member"):
            lines = (Line(standings, row, faults) for row in standings.rows)
            found.members += [(x.where, row_a_player.who_in(x)) for x in lines if x.text("name")]
        elif with_games := find_games(sheet):
            tables += with_games
        elif sheet.title and sheet.rows:
            found.unread.append(sheet.title)

    written = (row.get(table.columns["date"], "") for table in tables for _, row in table.rows)
    dates = Dates(written, order, today, faults)
    for table in tables:
        if row_a_player.fits(table):
            row_a_player.read_games(table, dates, found, faults)
        elif len(players := row_a_game.player_columns(table, members)) > 1:
            row_a_game.read_games(table, players, dates, found, faults)
        else:
            found.unread.append(table.header_at.sheet or _header_of(table))
    if not (found.games or found.tallies or found.members):
        faults.refuse_if_any()
        raise refused(
            "no_games_found",
            "No games were found. A header needs a date and a column of scores for each player, "
            "or else a date, a game, a name and a score.",
        )
    return found


def _header_of(table: Table) -> str:
    return " ".join(map(str, table.header.values()))


def _headed(sheet: Sheet, *roles: str) -> Table | None:
    for at, (_, cells) in enumerate(sheet.rows[:10]):
        if set(roles) <= set(map(role_of, cells.values())):
            return table_at(sheet, at)
    return None


def _read_tallies(table: Table, found: Found, faults: Faults) -> None:
    for row in table.rows:
        line = Line(table, row, faults)
        games, wins = line.count("games") or 0, line.count("wins") or 0
        best_turn, season = line.count("best_turn"), line.count("tally_season")
        if wins > games:
            line.fault("wins")
        if games or best_turn:
            who = row_a_player.who_in(line)
            found.tallies.append(FoundTally(line.where, who, games, wins, best_turn, season))
