"""Someone who is back from another browser gets their seat again."""

from dataclasses import replace

from farkle.protocol.events import ClaimRefused, SeatGiven
from farkle.room.change import Change
from farkle.room.deadlines import restart_clocks
from farkle.room.departures import forget, make_host
from farkle.room.roster import Member, PlayerId, Seat
from farkle.text import distinct_name


def hand_over(change: Change, former: Member, heir: Member) -> None:
    """The heir takes the former's seats, name and powers, and the former has no place here."""
    before = change.room
    seats = before.roster.seats_of(former.id)
    for seat in seats:
        change.put_seat(replace(seat, owner=heir.id, house=False, timeouts=0))
        change.events.append(SeatGiven(seat.id, heir.id))
    change.put_member(replace(heir, name=former.name, claim=None))
    if former.id in (before.roster.host, before.roster.absent_host):
        make_host(change, heir.id)
    forget(change, former.id)
    if not before.roster.awake:
        restart_clocks(change)
    elif any(seat.id in before.waiting_for for seat in seats):
        change.restart_turn_clock()


def pass_on(change: Change, seat: Seat, heir: Member) -> None:
    """Someone whose seat was run from another's device goes on with it from their own."""
    change.put_seat(replace(seat, owner=heir.id, for_another=False, house=False, timeouts=0))
    change.put_member(replace(heir, name=seat.name, claim=None))
    change.events.append(SeatGiven(seat.id, heir.id))
    if seat.id in change.room.waiting_for:
        change.restart_turn_clock()


def refuse_claim(change: Change, watcher: Member) -> None:
    if watcher.claim:
        change.put_member(replace(watcher, claim=None))
        change.events.append(ClaimRefused(watcher.id))


def carry_seats(change: Change, former: Member, player: PlayerId, names: list[str]) -> None:
    """Someone who sat down as a stranger, and then came back as themselves, keeps their place.

    Under another name it is someone else, who has only borrowed the device.
    """
    roster = change.roster
    same_person = distinct_name(former.name, names) != former.name
    if same_person and roster.seats_of(former.id) and not roster.seats_of(player):
        heir = Member(id=player, name="", away_since=change.now)
        heir = replace(roster.member(player) or heir, club_member=former.club_member)
        hand_over(change, former, heir)
