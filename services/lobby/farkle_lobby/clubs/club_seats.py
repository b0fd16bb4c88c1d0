"""At a club's table, which member sits where."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.protocol.events import Joined
from farkle.protocol.internal.club_tables import AtClubTable
from farkle.room.change import Change
from farkle.room.claims import pass_on
from farkle.room.roster import Member, PlayerId, Roster, Seat, SeatId
from farkle.rules.refusals import Refusal
from farkle.text import same_name


def apply_vouching(change: Change, player: PlayerId, vouched: AtClubTable) -> None:
    """Notes which club members the sender and any new seats are, once the command is decided."""
    roster = change.roster
    change.roster = replace(roster, club_tag=vouched.tag, club_name=vouched.club_name)
    if sender := roster.member(player):
        change.put_member(replace(sender, club_member=vouched.sender))
    name_members(change, vouched.seats)


def take_over_from_scorer(change: Change, player: PlayerId, member: str) -> bool:
    """A member who was seated by name gets that seat on arrival, even during a game."""
    roster = change.roster
    seat = _seat_of(roster, member)
    scorer = roster.member(seat.owner) if seat else None
    if not seat or not scorer or scorer.club_member == member or roster.seats_of(player):
        return False
    pass_on(change, seat, roster.member(player) or Member(id=player, name=""))
    return True


def refuse_second_seat(roster: Roster, player: PlayerId, member: str, name: str) -> None:
    """Under another name it is someone else, who has borrowed the member's other device."""
    seat = _seat_of(roster, member)
    if seat and same_name(seat.name, name) and not roster.seats_of(player):
        raise Refusal("That member is already at the table.", "already_seated")


def name_members(change: Change, named: Sequence[str | None] = ()) -> None:
    """New seats are the `named` members', in order. A member's own seat is theirs too."""
    new = [SeatId(event.player) for event in change.events if isinstance(event, Joined)]
    for seat_id in new:  # a seat that was left may be taken again under another name
        change.put_seat(replace(change.roster.seat(seat_id), member=None))
    for seat_id, member in zip(new, named, strict=False):
        if member:
            _seat_member(change, change.roster.seat(seat_id), member)
    for person in change.roster.members:
        own, member = change.roster.own_seat(person.id), person.club_member
        if own and member and not own.member and not _seat_of(change.roster, member):
            change.put_seat(replace(own, member=member))


def _seat_member(change: Change, seat: Seat, member: str) -> None:
    """The club knows who its members are: a member who seats themselves gets their own seat."""
    roster = change.roster
    if _seat_of(roster, member):
        raise Refusal("That member is already at the table.", "already_seated")
    owner = roster.member(seat.owner)
    own = owner and owner.club_member == member and roster.own_seat(owner.id) in (None, seat)
    change.put_seat(replace(seat, member=member, for_another=not own))


def _seat_of(roster: Roster, member: str) -> Seat | None:
    return next((seat for seat in roster.seated if seat.member == member), None)
