"""Dates as people write them. Whether the day or the month comes first is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from farkle.club_files.faults import Faults, Where
from farkle.club_files.reading.cells import Cell
from farkle.club_files.reading.words import folded
from farkle.protocol.club_files import DateOrder

if TYPE_CHECKING:
    from dateutil.parser import parser

_MONTHS = (
    "jan january januar janner ene enero janv janvier",
    "feb february februar febrero fev fevr fevrier",
    "mar march marz maerz mrz marzo mars",
    "apr april abr abril avr avril",
    "may mai mayo",
    "jun june juni junio juin",
    "jul july juli julio juil juillet",
    "aug august ago agosto aou aout",
    "sep sept september set septiembre setiembre septembre",
    "oct october okt oktober octubre octobre",
    "nov november noviembre novembre",
    "dec december dez dezember dic diciembre decembre",
)
_FILLERS = (
    "de del le el den er um uhr tues thur thurs "
    "mo di mi do fr sa so montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag "
    "lun mie jue vie sab dom lunes martes miercoles jueves viernes sabado domingo "
    "mer jeu ven sam dim lundi mardi mercredi jeudi vendredi samedi dimanche"
)
_TUESDAY = re.compile(r"^mar\b\W*(?=\d+\W+(?:\d+\W+\d|[a-z]))")  # in French and Spanish
_AT_AN_HOUR = re.compile(r"\ba (las? )?(?=\d)")  # else its "a" is taken for a.m.
_HALF_OF_DAY = re.compile(r"\b([ap])\. m\.")  # as Spanish spaces it
_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?) ?([-./ ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d:])")
_DAY_ZERO = datetime(1899, 12, 30)
_DAY_NUMBERS = range(20_000, 80_000)
"""A workbook's own count of days, which shows when a cell has lost its format."""


class Readings(NamedTuple):
    dmy: datetime | None
    mdy: datetime | None


class Dates:
    """The dates of one file, which are all the same way round."""

    def __init__(self, cells: Iterable[Cell], asked: DateOrder | None, faults: Faults) -> None:
        self._faults = faults
        telling = [each for each in map(readings, cells) if bool(each.dmy) != bool(each.mdy)]
        days_first = sum(bool(each.dmy) for each in telling)
        self._order = asked
        if telling and not (asked and 0 < days_first < len(telling)):
            self._order = "dmy" if 2 * days_first >= len(telling) else "mdy"

    def read(self, cell: Cell, where: Where) -> datetime | None:
        dmy, mdy = readings(cell)
        if not (dmy or mdy):
            self._faults.add(where, "bad_date", cell)
        elif dmy == mdy:
            return dmy
        elif self._order is None:
            self._faults.add(where, "date_unclear", cell)
        elif found := (dmy if self._order == "dmy" else mdy):
            return found
        else:
            self._faults.add(where, "date_other_way", cell)
        return None


def is_date(cell: Cell) -> bool:
    return any(readings(cell))


@cache
def readings(cell: Cell) -> Readings:
    found = None
    if isinstance(cell, date):
        found = datetime.fromisoformat(cell.isoformat())
    elif re.fullmatch(r"\d{5}([.,]\d+)?", text := folded(str(cell))):
        found = _DAY_ZERO + timedelta(int(text[:5])) if int(text[:5]) in _DAY_NUMBERS else None
    elif numbers := _YEAR_LAST.search(text := _plainer(text)):
        first, _, second, year = numbers.groups()
        year = year if len(year) == 4 else str(datetime.strptime(year, "%y").year)
        rest = text[: numbers.start()] + text[numbers.end() :]
        return Readings(
            _parsed(f"{year}-{second}-{first} {rest}"), _parsed(f"{year}-{first}-{second} {rest}")
        )
    else:
        found = _parsed(text)
    found = found if found and found.year >= 1900 else None
    return Readings(found, found)


def _plainer(text: str) -> str:
    return _HALF_OF_DAY.sub(r"\1m", _AT_AN_HOUR.sub("", _TUESDAY.sub("", text)))


def _parsed(text: str) -> datetime | None:
    """None unless it says the day, the month and the year. Two defaults show what it left out."""
    with suppress(ValueError, OverflowError):
        text = text.upper()  # as the T and the Z of a time are
        one, other = (_parser().parse(text, datetime(2000 + n, n, n)) for n in (1, 3))
        return one if one == other and one.year >= 1900 else None
    return None


@cache
def _parser() -> "parser":
    from dateutil.parser import parser, parserinfo

    class FourLanguages(parserinfo):
        MONTHS = [tuple(names.split()) for names in _MONTHS]  # type: ignore[misc] # noqa: RUF012
        JUMP = [*parserinfo.JUMP, *_FILLERS.split()]  # noqa: RUF012

    return parser(FourLanguages())
