"""Who is connected: each member lists their sockets."""

from dataclasses import replace

from farkle.protocol.events import Away, Returned
from farkle.room import house
from farkle.room.change import Change
from farkle.room.claims import refuse_claim
from farkle.room.deadlines import restart_clocks
from farkle.room.departures import depart, make_host
from farkle.room.roster import Member, PlayerId, Roster
from farkle.room.turn_clock import resume_turn_clock
from farkle.rules.refusals import Refusal

SOCKETS_KEPT = 32
_CLOSED_SOCKETS_KEPT = 16


def require_welcome(roster: Roster, player: PlayerId) -> None:
    if player in roster.banned:
        raise Refusal("The host has barred you from this table.", "banned")
    if roster.settings.locked and not roster.member(player):
        raise Refusal("The host has locked this table.", "table_locked")


def attach(change: Change, member: Member, socket: str) -> None:
    before = change.roster
    # Several workers share the stream, so a socket's closing can be handled before its arrival.
    if _is_among(socket, before.closed_sockets):
        if member.legacy:
            depart(change, member)
        elif not member.sockets and member.away_since is None:
            change.put_member(replace(member, away_since=change.now))
        return
    if socket not in member.sockets:
        sockets = (*member.sockets, socket)[-SOCKETS_KEPT:]
        change.put_member(replace(member, sockets=sockets, away_since=None, expected=False))
    seats = before.seats_of(member.id)
    if seats and member.away_since is not None:
        change.events.append(Returned(member.id))
    if member.away_since is not None:
        _drop_claims_on(change, member)
    for seat in seats:
        if seat.house:
            house.give_back(change, seat, quietly=member.away_since is not None)
    host = before.member(before.host)
    if before.absent_host == member.id or (seats and host and host.expected and host != member):
        make_host(change, member.id)
    if change.roster.awake and not before.awake:
        restart_clocks(change)
    resume_turn_clock(change, seats)


def detach(change: Change, gone: str) -> None:
    """`gone` is one socket, or a gateway's boot id and so all of its sockets."""
    closed = (*change.roster.closed_sockets, gone)
    change.roster = replace(change.roster, closed_sockets=closed[-_CLOSED_SOCKETS_KEPT:])
    for member in change.roster.members:
        sockets = tuple(socket for socket in member.sockets if not _is_among(socket, (gone,)))
        if sockets == member.sockets or change.roster.closed:
            continue
        if sockets:
            change.put_member(replace(member, sockets=sockets))
        elif member.legacy:
            depart(change, member)
        else:
            change.put_member(replace(member, sockets=(), away_since=change.now))
            if change.roster.seats_of(member.id):
                change.events.append(Away(member.id))


def _drop_claims_on(change: Change, person: Member) -> None:
    """They are back themselves, so the claim must not be granted the next time they are away."""
    for watcher in change.roster.watchers:
        if watcher.claim and watcher.claim.player == person.id:
            refuse_claim(change, watcher)


def _is_among(socket: str, names: tuple[str, ...]) -> bool:
    return socket in names or socket.partition(".")[0] in names
