"""A table sends a push message, a *call*, to whoever is away on their turn, once a turn."""

from dataclasses import replace

from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.profiles import CallToTable
from farkle.room.change import Change
from farkle.room.match import Room
from farkle.room.roster import PlayerId, SeatId

RELOAD_MS = 3000
"""Whoever has only just gone may be reloading the page, so their call waits this long."""


def call_the_absent(before: Room | None, change: Change, sender: str) -> None:
    """A socket may be a sleeping phone's, so only a command shows that its player saw the turn."""
    room = change.room
    roster, waiting = room.roster, room.waiting_for
    aware = _still_aware(before, change, waiting)
    unaware = [roster.seat(seat) for seat in waiting if seat not in aware]
    for seat in unaware if unaware and _calls_at_all(room) else ():
        owner = roster.member(seat.owner)
        if seat.house or owner is None or owner.expected:
            continue
        if not owner.sockets:
            wait_ms = RELOAD_MS if owner.away_since == change.now else 0
            call = CallToTable(table=roster.code, wait_ms=wait_ms)
            change.letters.append(Letter(Request(Address.player(owner.id), call)))
        if not owner.sockets or owner.id == sender:
            aware += (seat.id,)
    if aware != change.match.aware:
        change.match = replace(change.match, aware=aware)


def call_stands(room: Room, player: PlayerId) -> bool:
    """Asked as a call goes out, which may be long after it was made."""
    seats = room.roster.seats_of(player)
    is_awaited = any(seat.id in room.match.aware for seat in seats)
    return is_awaited and player not in room.roster.connected


def _still_aware(
    before: Room | None, change: Change, waiting: tuple[SeatId, ...]
) -> tuple[SeatId, ...]:
    """A turn that an undo takes away comes round again, and is not called twice."""
    aware = change.match.aware
    if not (aware and before and change.game.in_play):
        return ()
    done = set(before.waiting_for).difference(waiting)
    if not done or any(event.type == "undone" for event in change.events):
        return aware
    return tuple(seat for seat in aware if seat not in done)


def _calls_at_all(room: Room) -> bool:
    """Nobody else is kept waiting in a game alone, and real dice are thrown in company."""
    roster = room.roster
    is_private = len(roster.seated) < 2 or roster.stake is not None or roster.settings.real_dice
    return room.game.in_play and not roster.paused and not is_private
