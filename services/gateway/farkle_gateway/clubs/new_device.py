"""A member who follows a table's invitation on a device that the club doesn't know."""

from farkle.clubs.club import Club, Member
from farkle.protocol.commands import Join
from farkle.protocol.state import TableState
from farkle.rules import Refusal


def member_on_a_new_device(
    club: Club, table: TableState, player: str, command: Join
) -> Member | None:
    """Their word is taken for one seat, in front of a host who is a member and can remove them."""
    member = club.named(command.name)
    if member is None or any(seat.owner == player for seat in table.seated):
        return None
    if any(seat.member == member.id and seat.person for seat in table.seated):
        return None  # the table asks about a seat that is taken
    if command.as_member:
        if member.locked or not club.picked_by(table.host):
            raise Refusal(f"Only a device of {member.name}'s can use that name.", "name_locked")
        return member
    if command.ask_if_known:
        raise Refusal(f"{member.name} is a member of this table's club.", "name_of_member")
    return None
