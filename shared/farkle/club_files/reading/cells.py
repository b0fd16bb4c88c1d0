"""A workbook or a CSV as rows of cells."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from typing import NamedTuple

from farkle.club_files.faults import refused, too_large
from farkle.club_files.formulas import as_typed
from farkle.protocol.club_files import MOST_UNPACKED_BYTES

Cell = str | int | float | date | time | timedelta
Row = tuple[int, dict[int, Cell]]
"""Its number, and by column those of its cells that hold something."""

_ZIP, _OLD_EXCEL = b"PK", b"\xd0\xcf\x11\xe0"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_SEPARATORS = [",", ";", "\t", "|"]
_SAMPLE_LINES = 100
_LAST_LINE = "end"
"""If it doesn't come out as a row, an open quotation mark has swallowed the rows before it."""
_NOTHING = {"", "/", "n/a", "na", "dnp", "absent", "absente", "abwesend", "ausente"}
_DASHES = "-\u2013\u2014"


class Sheet(NamedTuple):
    title: str | None
    """None for a CSV."""
    rows: list[Row]


def read_sheets(data: bytes) -> list[Sheet]:
    if data.startswith((_ZIP + b"\x03\x04", _OLD_EXCEL)):
        return _workbook(data)
    return [Sheet(None, _rows(_csv(data)))]


def _workbook(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    tells_merges = b"opendocument" not in data[:100]  # an .ods file begins by saying what it is
    try:
        if data.startswith(_ZIP):
            packed = zipfile.ZipFile(io.BytesIO(data)).infolist()
            if sum(each.file_size for each in packed) > MOST_UNPACKED_BYTES:
                raise too_large()
        book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
        for about in book.sheets_metadata:
            if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=tells_merges)
                cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                rows = _rows([getattr(cell, "value", cell) for cell in row] for row in cells)
                if tells_merges:
                    _fill_merged(dict(rows), sheet.merged_cell_ranges or ())
                sheets.append(Sheet(about.name, rows))
        return sheets
    except (CalamineError, zipfile.BadZipFile):
        message = "This workbook is damaged, has a password, or has a cell far from all the rest."
        raise refused("bad_file", message) from None


def _fill_merged(
    rows: dict[int, dict[int, Cell]], merged: Iterable[tuple[tuple[int, int], tuple[int, int]]]
) -> None:
    """A date that is merged down several rows belongs to each of them."""
    for (top, column), (bottom, _) in merged:
        if column in rows.get(top + 1, ()):
            for number in range(top + 2, bottom + 2):
                rows.get(number, {})[column] = rows[top + 1][column]


def _csv(data: bytes) -> Iterator[list[str]]:
    from charset_normalizer import from_bytes
    from clevercsv import Detector

    # A threshold of 1 accepts any text, since names can look like noise.
    fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    texts = [each for each in fits if "\0" not in str(each)]
    # A few names are too little for the library's ranking, and nothing is UTF-8 by accident.
    found = max(texts, key=lambda each: "utf_8" in each.could_be_from_charset, default=None)
    if found is None:
        raise refused("bad_file", "This is neither a workbook nor a CSV.")
    text = io.StringIO(f"{found}\n{_LAST_LINE}", newline=None)
    sample = "".join(text.readline(2000) for _ in range(_SAMPLE_LINES))
    dialect = Detector().detect(sample, delimiters=_SEPARATORS)
    separator = (dialect and dialect.delimiter) or ","
    text.seek(0)
    rows: list[list[str]] = [[]]
    with suppress(csv.Error):  # a cell that runs on and on
        rows = list(csv.reader(text, delimiter=separator, skipinitialspace=True))
    if rows.pop() != [_LAST_LINE]:
        raise refused("bad_file", "This CSV has a quotation mark that is never closed.")
    return ([as_typed(cell) if "'" in cell else cell for cell in row] for row in rows)


def _rows(rows: Iterable[Sequence[Cell]]) -> list[Row]:
    filled = (
        {column: kept for column, cell in enumerate(row) if (kept := _tidied(cell)) is not None}
        for row in rows
    )
    return [(number, cells) for number, cells in enumerate(filled, 1) if cells]


def _tidied(cell: Cell) -> Cell | None:
    """None for what people write to say that there is nothing."""
    if isinstance(cell, str):
        return None if cell.strip().strip(_DASHES).lower() in _NOTHING else cell.strip()
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
