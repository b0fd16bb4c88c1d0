"""Dates as people write them. Which way round their numbers are is never guessed."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, get_args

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
_THREE_NUMBERS = re.compile(r"(?<![\d:./-])(\d\d?) ?([-./ ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d:])")
_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)
_DAY_ZERO = datetime(1899, 12, 30)
_DAY_NUMBERS = range(20_000, 80_000)
"""A workbook's own count of days, which shows when a cell has lost its format."""


Readings = dict[DateOrder, datetime]
"""What a cell says in each order that makes a date of it."""


class Dates:
    """The dates of one file, which are all the same way round."""

    def __init__(
        self, cells: Iterable[Cell], asked: DateOrder | None, today: date, faults: Faults
    ) -> None:
        self._faults = faults
        dated = [each for each in map(readings, cells) if each]
        fits = Counter(order for each in dated for order in each)
        # Few write a short year first, so nobody is asked about it if a year would be to come.
        if any(each["ymd"].year > today.year for each in dated if _may_begin_with_year(each)):
            fits["ymd"] = 0
        fitting = [order for order in _ORDERS if fits[order] == len(dated)]
        if asked and (asked in fitting or not fitting):
            fitting = [asked]
        self._orders = fitting or [max(_ORDERS, key=lambda order: fits[order])]

    def read(self, cell: Cell, where: Where) -> datetime | None:
        read = readings(cell)
        meant = {read[order] for order in self._orders if order in read}
        if len(meant) == 1:
            return meant.pop()
        if meant:
            self._faults.add(where, "date_unclear", cell, tuple(self._orders))
        else:
            self._faults.add(where, "date_other_way" if read else "bad_date", cell)
        return None


def is_date(cell: Cell) -> bool:
    return bool(readings(cell))


@cache
def readings(cell: Cell) -> Readings:
    found = None
    if isinstance(cell, date):
        found = datetime.fromisoformat(cell.isoformat())
    elif re.fullmatch(r"\d{5}([.,]\d+)?", text := folded(str(cell))):
        found = _DAY_ZERO + timedelta(int(text[:5])) if int(text[:5]) in _DAY_NUMBERS else None
    elif numbers := _THREE_NUMBERS.search(text := _plainer(text)):
        first, _, second, third = numbers.groups()
        return _each_way_round(first, second, third, text.replace(numbers[0], "", 1))
    else:
        found = _parsed(text)
    return dict.fromkeys(_ORDERS, found) if found and found.year >= 1900 else {}


def _each_way_round(first: str, second: str, third: str, rest: str) -> Readings:
    written: dict[DateOrder, str] = {
        "dmy": f"{_year(third)}-{second}-{first}",
        "mdy": f"{_year(third)}-{first}-{second}",
    }
    if len(first) == len(third) == 2:
        written["ymd"] = f"{_year(first)}-{second}-{third}"
    return {order: found for order, day in written.items() if (found := _parsed(f"{day} {rest}"))}


def _year(written: str) -> int | str:
    return datetime.strptime(written, "%y").year if len(written) == 2 else written


def _may_begin_with_year(read: Readings) -> bool:
    return "ymd" in read and read["ymd"] != read.get("dmy")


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
