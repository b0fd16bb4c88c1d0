"""The score sheet in sentences, which can be heard as well as read."""

from farkle.protocol.sheet import ScoreSheet, SheetEntry
from farkle.text import tidy

_HOW = {"faces": " (dice typed)", "total": " (total typed)"}


def sheet_lines(sheet: ScoreSheet) -> list[str]:
    names = {column.seat: tidy(column.name) for column in sheet.columns}
    lines = []
    for round in sheet.rounds:
        told = [f"{names.get(each.seat, 'Someone')} {_entry(each)}" for each in round.entries]
        if told:
            lines.append(f"Round {round.number}: {'; '.join(told)}.")
    totals = ", ".join(f"{names[column.seat]} {column.total}" for column in sheet.columns)
    return [*lines, f"Totals: {totals}."]


def _entry(entry: SheetEntry) -> str:
    did = {
        "bank": f"banks {entry.points}",
        "farkle": f"farkles and pays {-entry.points}" if entry.points else "farkles",
        "pass": "is passed over",
        "instant_win": "wins at once",
        "correction": f"is corrected by {entry.points:+}",
        "overtime": "goes into overtime",
    }[entry.kind]
    how = " (by the house)" if entry.house else _HOW.get(entry.typed or "", "")
    how = " (mended)" if entry.mended else how
    return f"{did}{how}, has {entry.total}"
