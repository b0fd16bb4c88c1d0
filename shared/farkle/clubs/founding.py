"""Who a table's people are, when a club is founded at it, and how it becomes the club's."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.clubs.amending import Decision
from farkle.clubs.club import Club
from farkle.clubs.tables import open_table
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_tables import AdoptTable
from farkle.protocol.internal.clubs import Founding, Person
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.profiles import RememberClub
from farkle.protocol.internal.results import GameResult
from farkle.protocol.state import SeatState
from farkle.text import same_name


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
    # If the founder gives the name of a seat that they run, they are that person. Their own seat
    # then goes by name too, since one device can have only one name.
    own = [one for one in people.values() if one.player in (None, founder.player)]
    if any(same_name(one.name, founder.name) for one in own):
        return {seat: Person(one.name) if one in own else one for seat, one in people.items()}
    return people


def adopt_table(club: Club, request: Request, founding: Founding) -> Decision:
    """For a club that has just been founded. The table answers the founder."""
    if founding.table is None:
        return Decision(club)
    people = zip(founding.seats, founding.people, strict=True)
    found = {seat: club.picked_by(one.player) or club.named(one.name) for seat, one in people}
    adopt = AdoptTable(
        id=f"adopt {club.tag}",
        tag=club.tag,
        club_name=club.name,
        seats={seat: member.id for seat, member in found.items() if member},
        players=club.devices,
    )
    remember = RememberClub(tag=club.tag, link=club.link)
    links = [Letter(Request(Address.player(player), remember)) for player in club.devices]
    opened = open_table(club, founding.table, request._replace(command=adopt))
    return opened._replace(letters=(*links, *opened.letters))


def for_club(result: GameResult, adoption: AdoptTable) -> GameResult:
    seats = (replace(one, member=adoption.seats.get(one.seat), player=None) for one in result.seats)
    return replace(result, club=adoption.tag, seats=tuple(seats))
