"""Every move has its full time, from the moment that it can be made on the page."""

from collections.abc import Iterable
from dataclasses import replace

from farkle.games.abilities import TurnClock
from farkle.protocol.internal import NOBODY
from farkle.room.change import Change
from farkle.room.roster import Seat

_TRAVEL_MS = 600
"""For the update to reach a phone, and be drawn."""
_MOST_BEHIND_MS = 3000
"""A page that is further behind skips to the present as its player's clock starts."""


def hold_turn_clock(change: Change, sender: str) -> None:
    """Starts the clock only once pages have animated this change.

    Bots can move faster than a page shows it, so their animations add up. A person's move doesn't
    add to that backlog, since they made it from a page that had caught up.
    """
    game = change.game
    if not (isinstance(game, TurnClock) and (game.turn_clock_ms or change.roster.fixture)):
        return
    if showing := game.showing_ms(change.events):
        behind = change.match.shown_at - change.now - _TRAVEL_MS if sender == NOBODY else 0
        held = min(max(behind, 0), _MOST_BEHIND_MS) + showing + _TRAVEL_MS
        change.match = replace(change.match, shown_at=change.now + held)


def resume_turn_clock(change: Change, returning: Iterable[Seat]) -> None:
    """After an outage, the clock restarts as the mover returns. Once, or reloads would buy time."""
    match = change.match
    awaited = any(seat.id in match.game.waiting_for for seat in returning)
    if awaited and match.stalled_step == match.step:
        change.match = replace(match, asked_at=change.now, stalled_step=None)
