"""Time as data: a room's deadlines follow from its fields, and no process holds a timer."""

from dataclasses import replace
from typing import Literal, NamedTuple

from farkle.room.change import Change, Pace
from farkle.room.departures import next_host
from farkle.room.model import Room, Seat

Kind = Literal["fuse", "move", "away", "turn_clock", "host", "absence"]

_HOLDING_UP_STRANGERS = 6  # quick play can't begin until its host picks the dice, so wait less
_THINKING = (1.0, 0.8, 1.25, 0.9, 1.4, 0.75, 1.1)  # an even beat would sound like a machine


class Deadline(NamedTuple):
    at: int
    kind: Kind
    who: str
    since: int = 0


def next_deadline(room: Room, pace: Pace) -> Deadline | None:
    return min(game_deadlines(room, pace) + _absence_deadlines(room, pace), default=None)


def game_deadlines(room: Room, pace: Pace) -> list[Deadline]:
    """When the fuse burns down, a bot moves, or the house takes over a seat."""
    table = room.high_roll
    if table and table.started is not None and table.deadline is not None:
        bots = [seat for seat in table.waiting_for if room.seat(seat).bot]
        throws = [
            Deadline(table.started + _thinking(pace, place), "move", seat)
            for place, seat in enumerate(bots, table.round)
        ]
        return [Deadline(table.deadline, "fuse", ""), *throws]
    if room.game is None or room.paused:
        return []
    deadlines = [
        deadline
        for seat in room.game.waiting_for
        for deadline in _seat_deadlines(room, room.seat(seat), pace)
    ]
    return deadlines if deadlines and room.awake else []


def restart_clocks(change: Change) -> None:
    """After a standstill, every countdown starts afresh rather than all firing at once."""
    members = tuple(
        member if member.sockets else replace(member, away_since=change.now)
        for member in change.room.members
    )
    change.set(members=members, asked_at=change.now)


def _seat_deadlines(room: Room, seat: Seat, pace: Pace) -> list[Deadline]:
    asked = room.asked_at
    if seat.bot or seat.house:
        return [Deadline(asked + _thinking(pace, room.step + seat.crest), "move", seat.id)]
    deadlines = []
    if room.rules and room.rules.turn_clock:
        deadlines.append(
            Deadline(asked + room.rules.turn_clock * 1000, "turn_clock", seat.id, asked)
        )
    owner = room.member(seat.owner)
    if owner and owner.away_since is not None:
        since = max(asked, owner.away_since)
        deadlines.append(Deadline(since + pace.away_ms, "away", seat.id, since))
    return deadlines


def _absence_deadlines(room: Room, pace: Pace) -> list[Deadline]:
    """An absent host is replaced. Watchers, and strangers in quick play, keep no place."""
    unset = room.quick and room.high_roll and not room.high_roll.dice
    deadlines = []
    for member in room.members:
        if member.away_since is None:
            continue
        at = member.away_since + pace.away_ms // (_HOLDING_UP_STRANGERS if unset else 1)
        if room.quick or not (member.id == room.host or room.seats_of(member.id)):
            deadlines.append(Deadline(at, "absence", member.id))
        elif member.id == room.host and next_host(room):
            deadlines.append(Deadline(at, "host", member.id))
    return deadlines


def _thinking(pace: Pace, beat: int) -> int:
    return round(pace.bot_ms * _THINKING[beat % len(_THINKING)])
