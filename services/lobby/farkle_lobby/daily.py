"""The daily game's table: one person, one game, the day's dice, and nothing to change."""

from dataclasses import replace

from farkle.protocol.internal.daily import OpenDaily
from farkle.room.change import Change
from farkle.room.playing import start_game


def start_daily(change: Change, command: OpenDaily) -> None:
    """At a table that has just been opened."""
    change.roster = replace(change.roster, daily=command.day, entropy=())
    change.match = replace(change.match, seed=command.seed)
    start_game(change)
