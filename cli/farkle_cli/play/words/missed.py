"""What happened and what was said since a player's last turn."""

from collections.abc import Sequence
from datetime import datetime

from farkle.protocol.chat import ChatLine
from farkle.protocol.events import Event
from farkle.protocol.messages import ToldMove
from farkle_cli.play.view import View
from farkle_cli.play.words.narration import narrate

_WITHIN_A_TURN = ("rolled", "kept", "hot_dice", "missed", "piggybacked")


def missed_lines(view: View, moves: Sequence[ToldMove], chat: Sequence[ChatLine]) -> list[str]:
    mine = {seat.id for seat in view.my_seats}
    last = max((at for at, move in enumerate(moves) if _is_made_by(mine, move)), default=-1)
    since = (moves[last].at or 0) if last >= 0 else 0
    told: list[tuple[int, Event]] = [
        (move.at or 0, event)
        for move in moves[last + 1 :]
        for event in move.events
        if event.type not in _WITHIN_A_TURN
    ]
    told += [(line.at, line.event) for line in chat if line.at > since]
    told.sort(key=lambda each: each[0])
    return [_when(at) + words for at, event in told if (words := narrate(event, view))]


def _is_made_by(seats: set[str], move: ToldMove) -> bool:
    return not move.house and any(
        event.player in seats
        for event in move.events
        if event.type == "kept" or (event.type == "rolled" and not event.opening)
    )


def _when(at: int) -> str:
    return f"{datetime.fromtimestamp(at / 1000):%a %d %b %H:%M}: " if at else ""
