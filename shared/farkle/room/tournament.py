"""A tournament's table: it starts without those who don't come, and ends by the bell."""

import contextlib
from dataclasses import replace

from farkle.games.abilities import Bell
from farkle.room import house
from farkle.room.change import Change
from farkle.room.deadlines import restart_clocks
from farkle.room.playing import start_game, table_for, take_step
from farkle.rules.refusals import Refusal


def ring(change: Change, at: int) -> None:
    roster, fixture = change.roster, change.roster.fixture
    if fixture is None or fixture.rung:
        return
    change.roster = replace(roster, fixture=replace(fixture, bell_at=at, rung=True))
    if change.room.is_played or roster.settings.real_dice:
        return
    if roster.paused:
        change.roster = replace(change.roster, paused=False)
        restart_clocks(change)
    if not change.game.in_play and not all(member.expected for member in roster.people):
        start_without_the_absent(change)
    enter_bell(change)


def enter_bell(change: Change, ago: int | None = None) -> None:
    """Comes before each move. What a scorer wrote down before the bell goes before it in the game,
    however late their phone sends it."""
    fixture, game = change.roster.fixture, change.game
    if fixture is None or fixture.bell_at is None or not isinstance(game, Bell):
        return
    written = change.now - (ago or 0) if change.roster.settings.real_dice else change.now
    if written >= fixture.bell_at and change.game.in_play:
        take_step(change, game.ring_bell(table_for(change)))


def start_without_the_absent(change: Change) -> None:
    change.roster = replace(change.roster, starts_by_itself=False)
    with contextlib.suppress(Refusal):  # too few are left
        start_game(change)
        for member in change.roster.people:
            for seat in change.roster.seats_of(member.id) if member.expected else ():
                house.take_over(change, seat)
