"""Who a table's people are, when a club is founded at it."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.clubs.club import Club
from farkle.protocol.internal.clubs import Person
from farkle.protocol.internal.results import GameResult
from farkle.protocol.state import SeatState
from farkle.text import tidy


def people_by_seat(
    seats: Sequence[SeatState], results: Sequence[GameResult], founder: Person
) -> dict[str, Person]:
    """Everyone who is seated or has played there."""
    people = {seat.id: Person(seat.name, seat.person) for seat in seats if not seat.bot}
    for result in results:
        people |= {one.seat: Person(one.name, one.player) for one in result.seats if not one.bot}
    # A member's device is given the link. Whoever has left, or was sent away, comes by name only.
    here = {founder.player, *(seat.owner for seat in seats if not seat.left)}
    people = {seat: one if one.player in here else Person(one.name) for seat, one in people.items()}
    # A scorer who gives the name of a seat that they run is that person, and none of the others.
    own = [one for one in people.values() if one.player in (None, founder.player)]
    if any(one.name.casefold() == tidy(founder.name).casefold() for one in own):
        return {seat: Person(one.name) if one in own else one for seat, one in people.items()}
    return people


def members_by_seat(club: Club, people: dict[str, Person]) -> dict[str, str]:
    found = {
        seat: club.picked_by(one.player) or club.named(one.name) for seat, one in people.items()
    }
    return {seat: member.id for seat, member in found.items() if member}


def for_club(result: GameResult, club: Club, members: dict[str, str]) -> GameResult:
    seats = (replace(seat, member=members.get(seat.seat), player=None) for seat in result.seats)
    return replace(result, club=club.tag, seats=tuple(seats))
