"""What a slow game does by itself, since its players are seldom there together."""

from dataclasses import replace

from farkle.games.abilities import OpeningThrows
from farkle.protocol.record import RecordedMove
from farkle.room.change import Change
from farkle.room.playing import table_for, take_step


def throw_opening_dice(change: Change) -> None:
    while change.roster.is_slow and not change.roster.paused:
        game = change.game
        if not (isinstance(game, OpeningThrows) and game.is_opening):
            return
        take_step(change, game.throw_opening_die(game.waiting_for[0], table_for(change)))


def date_moves(change: Change) -> None:
    if change.roster.is_slow:
        change.log = [
            replace(entry, at=change.date) if isinstance(entry, RecordedMove) else entry
            for entry in change.log
        ]
