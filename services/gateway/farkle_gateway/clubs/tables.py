"""A table can't read its club, so the gateway looks up who is a member and vouches for it."""

from farkle.clubs.club import Club, crest_of
from farkle.protocol.commands import AddSeat, Create, Join, Watch
from farkle.protocol.internal.clubs import AtClubTable
from farkle.protocol.state import TableState
from farkle.rules import Refusal
from farkle.store.clubs.stored import StoredClub
from farkle.store.clubs.tables import note_table, open_tables
from farkle.store.rooms.public import table_state
from farkle_gateway import limits
from farkle_gateway.clubs.lookup import find_club, read_club
from farkle_gateway.clubs.new_device import member_on_a_new_device
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.v1.player import Player


async def opening(
    player: Player, code: str, command: Create, deadline: float
) -> Create | AtClubTable:
    if command.club is None:
        return command
    store = player.hub.store
    club = await read_club(await find_club(player.hub, command.club, deadline), deadline)
    club.require_member(player.id)
    club.require_room_for_a_game()
    tables = await retry_until(deadline, lambda: open_tables(store, club.tag))
    if sum(table.room != code for table in tables) >= (most := limits.TABLES_PER_CLUB):
        raise Refusal(f"The club has {most} tables open. Leave some first.", "club_full")
    await retry_until(deadline, lambda: note_table(store, club.tag, code))

    changes: dict[str, object] = {"club": None}
    if command.preset is None:
        house = club.rules
        changes["preset"] = house.preset
        changes["rules"] = (house.rules or {}) | (command.rules or {})
        changes["rules_name"] = command.rules_name or house.rules_name
        changes["rules_note"] = command.rules_note or house.rules_note
    named = [club.named(name) for name in command.players or ()]
    seats = [member.id if member else None for member in named]
    return _vouched(club, player, command.model_copy(update=changes), seats)


async def arriving(
    player: Player, command: Join | Watch, deadline: float
) -> Join | Watch | AtClubTable:
    state = await retry_until(deadline, lambda: table_state(player.hub.store, command.room))
    club = await _club_at(player, state, deadline)
    if club and club.picked_by(player.id):
        return _vouched(club, player, command, [])
    if not (club and state and isinstance(command, Join)):
        return command
    member = member_on_a_new_device(club, state, player.id, command)
    if member is None:
        return command
    as_in_the_club = command.model_copy(update={"name": member.name})
    return _vouched(club, player, as_in_the_club, [], sender=member.id)


async def seating(player: Player, command: AddSeat, deadline: float) -> AddSeat | AtClubTable:
    club = await _own_club(player, player.feed().state(), deadline)
    if club is None:
        if command.member:
            raise Refusal("Only a member can seat another, at their club's table.", "not_member")
        return command
    member = club.member(command.member) if command.member else club.named(command.name or "")
    if member is None:
        return command
    crest = crest_of(member.id) if command.crest is None else command.crest
    as_in_the_club = command.model_copy(update={"name": member.name, "crest": crest})
    return _vouched(club, player, as_in_the_club, [member.id])


async def _club_at(player: Player, table: TableState | None, deadline: float) -> Club | None:
    tag = table.club_tag if table else None
    return await retry_until(deadline, StoredClub(player.hub.store, tag).read) if tag else None


async def _own_club(player: Player, table: TableState | None, deadline: float) -> Club | None:
    club = await _club_at(player, table, deadline)
    return club if club and club.picked_by(player.id) else None


def _vouched(
    club: Club,
    player: Player,
    command: Create | Join | Watch | AddSeat,
    seats: list[str | None],
    sender: str | None = None,
) -> AtClubTable:
    return AtClubTable(
        id=command.id,
        command=command,
        tag=club.tag,
        club_name=club.name,
        sender=sender or club.devices[player.id],
        seats=seats,
    )
