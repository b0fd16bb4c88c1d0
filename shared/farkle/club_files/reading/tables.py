"""Finds the header among a sheet's titles and notes, and reads the cells below it."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from farkle.club_files.faults import Faults, Where
from farkle.club_files.reading.cells import Cell, Row, Sheet
from farkle.club_files.reading.dates import is_date
from farkle.club_files.reading.words import NO, YES, folded, role_of, sums_up
from farkle.rules.refusals import BadScore
from farkle.rules.typed_scores import read_score

_ROWS_SEARCHED = 50
_FEWEST_COLUMNS = 3
_MOST_POINTS, _MOST_COUNTED = 10_000_000, 1_000_000


class Table(NamedTuple):
    header_at: Where
    header: dict[int, Cell]
    columns: dict[str, int]
    """By role."""
    rows: list[Row]


class Line:
    """One row. A cell that can't be read is noted as a fault, and taken for empty."""

    def __init__(self, table: Table, row: Row, faults: Faults) -> None:
        self.where = Where(table.header_at.sheet, row[0])
        self.cells = row[1]
        self._columns, self._faults = table.columns, faults

    def cell(self, role: str) -> Cell | None:
        return self.cells.get(self._columns.get(role, -1))

    def text(self, role: str) -> str:
        return "" if (cell := self.cell(role)) is None else str(cell)

    def score(self, cell: Cell | None) -> int | None:
        points = whole_number(cell)
        if cell is None or (points is not None and abs(points) <= _MOST_POINTS):
            return points
        self._faults.add(self.where, "bad_score", cell)
        return 0  # so that the row isn't also faulted for lacking one

    def count(self, role: str) -> int | None:
        number = whole_number(cell := self.cell(role))
        if cell is None or (number is not None and 0 <= number <= _MOST_COUNTED):
            return number
        self.fault(role)
        return None

    def yes(self, role: str) -> bool | None:
        word = re.sub(r"[.,]0*$", "", folded(self.text(role)))
        if word and word not in YES | NO:
            self.fault(role)
        return word in YES if word else None

    def fault(self, role: str) -> None:
        self._faults.add(self.where, "bad_value", self.text(role))


def whole_number(cell: Cell | None) -> int | None:
    if isinstance(cell, str):
        with suppress(BadScore):
            return read_score(re.sub(r"(?<=\d)[.,]00?$", "", cell))
    return cell if isinstance(cell, int) and not isinstance(cell, bool) else None


def table_at(sheet: Sheet, at: int) -> Table:
    """Less any rows of totals, and the header's repeats."""
    (number, header), below = sheet.rows[at], sheet.rows[at + 1 :]
    columns = {role: each for each in reversed(header) if (role := role_of(header[each]))}
    rows = [row for row in below if row[1] != header and not _is_total(row[1], columns)]
    return Table(Where(sheet.title, number), header, columns, rows)


def find_games(sheet: Sheet) -> list[Table]:
    """A sheet may start afresh under another header, as when a new year has other players."""
    headers = [
        at
        for at, (_, cells) in enumerate(sheet.rows)
        if all(whole_number(cell) is None for cell in cells.values()) and _date_columns(cells)
    ]
    starts = [0, *headers[1:], len(sheet.rows)]
    blocks = (Sheet(sheet.title, sheet.rows[start:end]) for start, end in pairwise(starts))
    return [table for block in blocks if (table := _first_table(block))]


def _date_columns(cells: dict[int, Cell]) -> list[int]:
    """There are none unless this row is a header."""
    if len(cells) < _FEWEST_COLUMNS:
        return []
    dated = [each for each in cells if role_of(str(cells[each])) in ("date", "ended_utc")]
    return dated if dated and not any(map(_is_written_date, cells.values())) else []


def _first_table(sheet: Sheet) -> Table | None:
    """The header is the first wide row that names a date, or else the last above any date."""
    wide = [
        at for at, row in enumerate(sheet.rows[:_ROWS_SEARCHED]) if len(row[1]) >= _FEWEST_COLUMNS
    ]
    for at in wide:
        if dated := _date_columns(sheet.rows[at][1]):
            return _with_dates(table_at(sheet, at), dated)
    for at in wide:
        dated = [column for column, cell in sheet.rows[at][1].items() if _is_written_date(cell)]
        if dated and at and len(sheet.rows[at - 1][1]) > 1:
            return _with_dates(table_at(sheet, at - 1), dated)
    return None


def _with_dates(table: Table, candidates: list[int]) -> Table:
    """Of "Day" and "Date", one may hold the days of the week."""

    def merit(column: int) -> tuple[bool, bool]:
        cells = (row[column] for _, row in table.rows[:_ROWS_SEARCHED] if column in row)
        return any(map(is_date, cells)), column != table.columns.get("ended_utc")

    return table._replace(columns=table.columns | {"date": max(candidates, key=merit)})


def _is_written_date(cell: Cell) -> bool:
    return whole_number(cell) is None and is_date(cell)


def _is_total(cells: dict[int, Cell], columns: dict[str, int]) -> bool:
    first = cells[min(cells)]
    if not isinstance(first, str) or first[0].isdigit() or not sums_up(first):
        return False
    if "games" in columns or (min(cells) == columns.get("name") and role_of(first) != "total"):
        return False  # somebody may be called Best
    return not is_date(cells.get(columns.get("date", -1), ""))
