"""What a game's record says of each seat's turns."""

from pydantic import ValidationError

from farkle.protocol.encoding import decode
from farkle.protocol.internal.clubs import SeatFigures
from farkle.protocol.record import Record
from farkle.replay import Fault, replay
from farkle.score_sheet import score_sheet


def turn_figures(record_json: bytes) -> dict[str, SeatFigures]:
    """By the score sheet, so a turn that was taken back or passed over doesn't count."""
    try:
        record = decode(Record, record_json)
        sheet = score_sheet(record, replay(record))
    except (ValidationError, Fault):  # another game's record, or a damaged one
        return {}
    entries = [entry for each in sheet.rounds for entry in each.entries]
    figures = {}
    for column in sheet.columns:
        own = [entry for entry in entries if entry.seat == column.seat]
        banked = [entry.points for entry in own if entry.kind in ("bank", "instant_win")]
        farkles = sum(entry.kind == "farkle" for entry in own)
        figures[column.seat] = SeatFigures(
            best_turn=max(banked, default=0) or None, turns=len(banked) + farkles, farkles=farkles
        )
    return figures
