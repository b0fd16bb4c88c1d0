"""The answer to `recall`: a game's log, played again into the events that the table saw."""

import itertools
import json

from pydantic import ValidationError

from farkle.clock import shown_date
from farkle.protocol.commands import Recall
from farkle.protocol.encoding import decode, encode
from farkle.protocol.events import Event, Joined, Left
from farkle.protocol.messages import GameSoFar, Tale, ToldMove
from farkle.protocol.record import Record, RecordedMove
from farkle.replay import Fault, Step, replay
from farkle.score_sheet import score_sheet
from farkle.store.rooms.game_log import GameLog

MOST_MOVES = 1000
"""About 150 KiB. A longer message could be taken for a client that has stopped reading."""
MOST_LOGGED = 1500
"""The same bound, for a `recall` that asks for the log."""
SHORT_LOG = 100
"""Told in a few milliseconds, which are not worth starting a process for."""


def tell_tale(log: GameLog, recall: Recall) -> bytes:
    """The `tale` message. It is made of moves and totals, so the seed can't get into it."""
    tale = Tale(cause=recall.id, seq=log.seq, game=log.game, moves=[])
    if replayed := _replayed(log.entries):
        record, steps = replayed
        if recall.log and len(record.moves) <= MOST_LOGGED:
            tale.log = GameSoFar(started=record.started, players=record.players, moves=record.moves)
        for _, events, move in () if recall.log else steps[1:][-MOST_MOVES:]:
            house, at = (move.house, move.at) if move else (None, None)
            told: list[Event] = [*_coming_or_going(record, move), *events]
            tale.moves.append(ToldMove(events=told, house=house, at=at and shown_date(at)))
        tale.sheet = score_sheet(record, steps) if recall.sheet else None
    return encode(tale)


def _coming_or_going(record: Record, move: RecordedMove | None) -> list[Joined | Left]:
    """The rules have no event for these, yet a win may make no sense without them."""
    if move is None or move.type not in ("sit", "leave"):
        return []
    everyone = (*record.players, *(each.player for each in record.moves if each.player))
    name = next(player.name for player in everyone if player.id == move.seat)
    return [Joined(move.seat, name) if move.type == "sit" else Left(move.seat, name)]


def _replayed(entries: list[bytes]) -> tuple[Record, list[Step]] | None:
    if not entries:
        return None
    start, *moves = entries
    if moves and "ended" in json.loads(moves[-1]):
        moves.pop()
    unfinished = b'%s,"moves":[%s],"ended":0,"scores":{},"winners":[]}'
    try:
        record = decode(Record, unfinished % (start[:-1], b",".join(moves)))
        # Stops at the last move, where `replay` would go on to insist that the game is over.
        return record, list(itertools.islice(replay(record), len(moves) + 1))
    except (ValidationError, Fault):  # the log has lost its start, or is another kind of game's
        return None
