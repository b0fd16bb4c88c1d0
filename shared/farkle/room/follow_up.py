"""What follows from any change to a room, whichever command made it."""

from farkle.room.calls import call_the_absent
from farkle.room.change import Change
from farkle.room.match import Room
from farkle.room.slow import date_moves, throw_opening_dice
from farkle.room.turn_clock import hold_turn_clock
from farkle.room.wagers import follow_wager


def follow_up(before: Room | None, change: Change, sender: str) -> None:
    follow_wager(before, change)
    throw_opening_dice(change)
    date_moves(change)
    hold_turn_clock(change, sender)
    call_the_absent(before, change, sender)
