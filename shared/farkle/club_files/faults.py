"""What is wrong with a file, row by row."""

from typing import NamedTuple

from farkle.protocol.club_files import (
    MOST_FILE_BYTES,
    MOST_UNPACKED_BYTES,
    DateOrder,
    FaultKind,
    FileErrorCode,
    RowFault,
)
from farkle.rules.refusals import Refusal
from farkle.text import NAME_LENGTH, tidy

MOST_PLAYERS = 24
_SPELT_OUT = 20
_SENTENCES: dict[FaultKind, str] = {
    "no_date": "it has no date",
    "bad_date": "{} is not a date with a day, a month and a year",
    "date_to_come": "{} is still to come",
    "date_unclear": "{} could be read more than one way round",
    "date_other_way": "{} has its day and month the other way round from other rows",
    "bad_score": "{} is not a whole number of points",
    "bad_value": "{} doesn't fit its column",
    "bad_name": f"{{}} is not a name of 1 to {NAME_LENGTH} characters",
    "no_name": "{} stands under no name",
    "which_member": "{} could be more than one member",
    "twice": "{} is in one game twice",
    "no_winner": "it needs every score, or a winner who played",
    "alone": "the game has only one player",
    "too_many": f"the game has more than {MOST_PLAYERS} players",
}


class Where(NamedTuple):
    sheet: str | None
    row: int


class BadRows(Refusal):
    faults: list[RowFault]


class Faults:
    """Collects them, so that one answer names them all."""

    def __init__(self) -> None:
        self._found: dict[RowFault, None] = {}

    def add(
        self,
        where: Where,
        kind: FaultKind,
        value: object = "",
        orders: tuple[DateOrder, ...] | None = None,
    ) -> None:
        text = tidy(str(value)[:40])
        fault = RowFault(sheet=where.sheet, row=where.row, kind=kind, value=text, orders=orders)
        self._found[fault] = None

    def refuse_if_any(self) -> None:
        """The question about dates waits until nothing else is wrong."""
        wrong = [each for each in self._found if each.kind != "date_unclear"]
        if wrong:
            raise _refusal(wrong, "bad_rows", "Nothing was added.")
        if self._found:
            answers = (f"dates={order}" for order in next(iter(self._found)).orders or ())
            advice = f"Say which, with {' or '.join(answers)}."
            raise _refusal(list(self._found), "dates_unclear", advice)


def refused(code: FileErrorCode, message: str) -> Refusal:
    return Refusal(message, code)


def too_large() -> Refusal:
    packed, unpacked = MOST_FILE_BYTES // 1_000_000, MOST_UNPACKED_BYTES // 1_000_000
    return refused("file_too_large", f"A file has at most {packed} MB, or {unpacked} MB unpacked.")


def _refusal(faults: list[RowFault], code: FileErrorCode, advice: str) -> BadRows:
    faults.sort(key=lambda each: (each.sheet or "", each.row))
    sentences = [_sentence(each) for each in faults[:_SPELT_OUT]]
    if rest := sorted({each.row for each in faults[_SPELT_OUT:]}):
        sentences.append(f"So too with rows {', '.join(map(str, rest))}.")
    refusal = BadRows(" ".join([*sentences, advice]), code)
    refusal.faults = faults
    return refusal


def _sentence(fault: RowFault) -> str:
    sheet = f" of '{fault.sheet}'" if fault.sheet else ""
    return f"Row {fault.row}{sheet}: {_SENTENCES[fault.kind].format(repr(fault.value))}."
