"""Seats given up and hosts replaced, whether by a command or by a deadline."""

from farkle.protocol.events import HostChanged, Left
from farkle.room.change import Change
from farkle.room.model import Member, Room, Seat
from farkle.room.playing import apply_high_roll, make_move
from farkle.rules import HighRoll, Leave


def vacate(change: Change, seat: Seat, removed: bool = False) -> None:
    game, high_roll = change.room.game, change.room.high_roll
    change.events.append(Left(seat.id, seat.name, removed or None))
    if game and seat.id in game.scores and game.winner in (None, seat.id):
        change.set_seat(seat.id, left=True, house=False)
        if game.winner is None and not game.player(seat.id).out:
            make_move(change, game, Leave(seat.id))
        return
    change.set(seats=tuple(each for each in change.room.seats if each.id != seat.id))
    if high_roll:
        apply_high_roll(change, high_roll.leave(seat.id))


def depart(change: Change, member: Member, removed: bool = False) -> None:
    """A person leaves, with every seat of theirs. The room closes behind the last one."""
    seats = change.room.seats_of(member.id)
    for seat in seats:
        vacate(change, seat, removed)
    if removed and not seats:
        change.events.append(Left(member.id, member.name, removed=True))
    forget(change, member.id)


def forget(change: Change, player: str) -> None:
    room = change.room
    change.set(
        members=tuple(member for member in room.members if member.id != player),
        entropy=tuple(each for each in room.entropy if each.player != player),
        absent_host=None if room.absent_host == player else room.absent_host,
    )
    if room.host != player:
        return
    if heir := next_host(change.room) or next(iter(change.room.people), None):
        make_host(change, heir.id)
    elif change.room.absent_host:
        make_host(change, change.room.absent_host)
    else:
        close(change)


def close(change: Change) -> None:
    high_roll = change.room.high_roll and HighRoll()
    change.set(members=(), seats=(), game=None, high_roll=high_roll, listed=False)


def next_host(room: Room) -> Member | None:
    """The longest-seated person who is connected, other than the host."""
    return next((each for each in room.people if each.sockets and each.id != room.host), None)


def make_host(change: Change, player: str) -> None:
    absent = change.room.absent_host
    change.set(host=player, absent_host=None if absent == player else absent)
    change.events.append(HostChanged(player))
