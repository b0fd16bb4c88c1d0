"""Who is connected: each member lists their sockets."""

from farkle.protocol.events import Away, Returned
from farkle.room.change import Change
from farkle.room.clocks import restart_clocks
from farkle.room.departures import depart, make_host
from farkle.room.model import Member

SOCKETS_KEPT = 32
_CLOSED_SOCKETS_KEPT = 16


def attach(change: Change, member: Member, socket: str) -> None:
    before = change.room
    if _is_among(socket, before.closed_sockets):
        if member.legacy:
            depart(change, member)
        elif not member.sockets and member.away_since is None:
            change.set_member(member.id, away_since=change.now)
        return
    if socket not in member.sockets:
        sockets = (*member.sockets, socket)[-SOCKETS_KEPT:]
        change.set_member(member.id, sockets=sockets, away_since=None)
    seats = before.seats_of(member.id)
    for seat in seats:
        if seat.house:
            change.set_seat(seat.id, house=False)
    if seats and member.away_since is not None:
        change.events.append(Returned(member.id))
    if before.absent_host == member.id:
        make_host(change, member.id)
    if change.room.awake and not before.awake:
        restart_clocks(change)


def detach(change: Change, gone: str) -> None:
    """`gone` is one socket, or the boot of a gateway and so all of its sockets."""
    closed = (*change.room.closed_sockets, gone)
    change.set(closed_sockets=closed[-_CLOSED_SOCKETS_KEPT:])
    for member in change.room.members:
        sockets = tuple(socket for socket in member.sockets if not _is_among(socket, (gone,)))
        if sockets == member.sockets:
            continue
        if sockets:
            change.set_member(member.id, sockets=sockets)
        elif member.legacy:
            depart(change, member)
        else:
            change.set_member(member.id, sockets=(), away_since=change.now)
            if change.room.seats_of(member.id):
                change.events.append(Away(member.id))


def _is_among(socket: str, names: tuple[str, ...]) -> bool:
    return socket in names or socket.partition(".")[0] in names
