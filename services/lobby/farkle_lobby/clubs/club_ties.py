"""How a table comes to be a club's, and ceases to be."""

from dataclasses import replace

from farkle.clubs.founding import for_club, people_by_seat
from farkle.protocol.club_views import ClubRules
from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal import club_tables as t
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import Person
from farkle.protocol.internal.letters import Letter
from farkle.protocol.state import FarkleState
from farkle.room import tournament
from farkle.room.change import Change
from farkle.room.departures import close_and_tell, make_host
from farkle.room.roster import PlayerId
from farkle.room.view import public_state
from farkle.rules.refusals import Refusal, WrongPhase


def found_here(change: Change, request: Request, command: t.FoundAtTable) -> None:
    """The club answers with `AdoptTable`, unless it had been founded before."""
    roster, player = change.roster, PlayerId(request.player)
    if player != roster.host and not roster.seats_of(player):
        raise Refusal("You are watching, and have no seat.", "not_seated")
    if roster.quick:
        raise WrongPhase("A quick-play table is open to everyone, and can't be a club's.")
    _require_no_other_club(change, command.tag)
    state = public_state(change.room, change.world.pace)
    founder = Person(command.founding.member_name, player)
    people = people_by_seat(state.players, change.world.results, founder)
    rules = ClubRules(
        preset=state.preset,
        rules=state.rules if isinstance(state, FarkleState) else None,
        rules_name=state.rules_name,
        rules_note=state.rules_note,
    )
    here = {"table": roster.code, "seats": [*people], "people": [*people.values()], "rules": rules}
    founding = command.founding.model_copy(update=here)
    change.letters.append(Letter(request._replace(to=Address.club(command.tag), command=founding)))


def apply_club_command(change: Change, command: t.FromClub) -> None:
    if isinstance(command, t.AdoptTable):
        _adopt(change, command)
    elif change.roster.club_tag != command.tag:
        return
    elif isinstance(command, t.PutOut):
        _put_out(change, command)
    elif isinstance(command, t.RingTable):
        tournament.ring(change, command.at)
    elif isinstance(command, t.ReleaseTable):
        _release(change)
    else:
        close_and_tell(change)


def _adopt(change: Change, command: t.AdoptTable) -> None:
    _require_no_other_club(change, command.tag)
    roster = change.roster
    change.roster = replace(
        roster,
        club_tag=command.tag,
        club_name=command.club_name,
        seats=tuple(replace(seat, member=command.seats.get(seat.id)) for seat in roster.seats),
        members=tuple(
            replace(one, club_member=command.players.get(one.id)) for one in roster.members
        ),
    )
    for result in change.world.results:
        count = CountResult(result=for_club(result, command))
        change.letters.append(Letter(Request(Address.club(command.tag), count)))


def _release(change: Change) -> None:
    roster = change.roster
    change.roster = replace(
        roster,
        club_tag="",
        club_name="",
        fixture=None,
        seats=tuple(replace(seat, member=None) for seat in roster.seats),
        members=tuple(replace(one, club_member=None) for one in roster.members),
    )


def _put_out(change: Change, command: t.PutOut) -> None:
    """They play on as guests, and so does anyone whose seat they run."""
    roster = change.roster
    out = {
        one.id
        for one in roster.members
        if one.club_member in command.members or one.id in command.players
    }
    for one in roster.members:
        if one.id in out:
            change.put_member(replace(one, club_member=None))
    for seat in roster.seats:
        if seat.owner in out or (seat.member in command.members and not seat.left):
            change.put_seat(replace(seat, member=None))
    if roster.absent_host in out:
        change.roster = replace(change.roster, absent_host=None)
    staying = [one for one in change.roster.people if one.club_member]
    if out and not (staying or roster.fixture or _is_hosted_by_a_member(change)):
        _release(change)
    elif roster.host in out and staying:
        make_host(change, next((one for one in staying if one.sockets), staying[0]).id)


def _is_hosted_by_a_member(change: Change) -> bool:
    host = change.roster.member(change.roster.host)
    return bool(host and host.club_member)


def _require_no_other_club(change: Change, tag: str) -> None:
    if change.roster.club_tag not in ("", tag):
        raise WrongPhase("This table already belongs to a club.")
