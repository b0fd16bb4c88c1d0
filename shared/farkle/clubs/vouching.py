"""A table can't read its club, so commands pass through the club, which says who is a member."""

from farkle.clubs.club import Club, Member, crest_of
from farkle.protocol.commands import AddSeat, Create, Join, Watch
from farkle.protocol.internal.club_tables import AtClubTable, Company, Vouch
from farkle.rules.refusals import Refusal


def vouch(club: Club | None, player: str, wrapped: Vouch) -> Join | Watch | AddSeat | AtClubTable:
    """Someone who is no member comes as a guest, with their command as it was."""
    command, sender = wrapped.command, club.picked_by(player) if club else None
    if club and sender:
        if isinstance(command, AddSeat):
            return _vouch_for_seat(club, sender, command)
        return _vouched(club, _as_drawn(club, wrapped.company, sender) or sender, command)
    if isinstance(command, AddSeat) and command.member:
        raise only_members_seat_members()
    if not (club and isinstance(command, Join)):
        return command
    if member := _on_a_new_device(club, wrapped.company, player, command):
        return _vouched(club, member, command.model_copy(update={"name": member.name}))
    return command


def vouch_for_create(club: Club, sender: Member, command: Create) -> AtClubTable:
    changes: dict[str, object] = {"club": None}
    if command.preset is None:
        house = club.rules
        changes["preset"] = house.preset
        changes["rules"] = (house.rules or {}) | (command.rules or {})
        changes["rules_name"] = command.rules_name or house.rules_name
        changes["rules_note"] = command.rules_note or house.rules_note
    named = [club.named(name) for name in command.players or ()]
    return _vouched(club, sender, command.model_copy(update=changes), *named)


def only_members_seat_members() -> Refusal:
    return Refusal("Only a member can seat another, at their club's table.", "not_member")


def _vouch_for_seat(club: Club, sender: Member, command: AddSeat) -> AddSeat | AtClubTable:
    member = club.member(command.member) if command.member else club.named(command.name or "")
    if member is None:
        return command
    crest = crest_of(member.id) if command.crest is None else command.crest
    as_in_the_club = command.model_copy(update={"name": member.name, "crest": crest})
    return _vouched(club, sender, as_in_the_club, member)


def _on_a_new_device(club: Club, company: Company, player: str, command: Join) -> Member | None:
    """The member that a device which the club doesn't know may sit as, at this table only.

    Their word is enough, since the host is a member who sees them and can remove them.
    """
    member = club.named(command.name)
    if member is None or player in company.players:
        return None
    drawn = _as_drawn(club, company, member)
    if (drawn or member).id in company.members:
        return None  # the table asks about a seat that is taken
    if drawn and not member.locked:
        return drawn
    if command.as_member:
        if member.locked or not club.picked_by(company.host):
            raise Refusal(f"Only a device of {member.name}'s can use that name.", "name_locked")
        return member
    if command.ask_if_known:
        raise Refusal(f"{member.name} is a member of this table's club.", "name_of_member")
    return None


def _as_drawn(club: Club, company: Company, member: Member) -> Member | None:
    """A tournament's table keeps their seat under the name that was drawn, even once merged."""
    if member.id in company.drawn:
        return member
    merged = (each for each in club.members if each.id in company.drawn)
    return next((each for each in merged if club.now_known_as(each.id).id == member.id), None)


def _vouched(
    club: Club, sender: Member, command: Create | Join | Watch | AddSeat, *seated: Member | None
) -> AtClubTable:
    return AtClubTable(
        id=command.id,
        command=command,
        tag=club.tag,
        club_name=club.name,
        sender=sender.id,
        seats=[member.id if member else None for member in seated],
    )
