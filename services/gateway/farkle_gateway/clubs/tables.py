"""Commands for a club's table go by way of the club, which says who is a member."""

from farkle.clubs.vouching import only_members_seat_members
from farkle.protocol.commands import AddSeat, Create, Join, Watch
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_tables import Company, OpenClubTable, Vouch
from farkle.protocol.state import TableState
from farkle.store.rooms.public import table_state
from farkle_gateway.clubs.lookup import find_club
from farkle_gateway.guards import is_open
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.attachment import Routed
from farkle_gateway.sockets.v1.player import Player
from farkle_gateway.storage_quota import allow_club_game


async def route_create(player: Player, code: str, command: Create, deadline: float) -> Routed:
    if command.club is None:
        return Routed(command)
    hub = player.hub
    tag = (await find_club(hub, command.club, deadline)).tag
    command = command.model_copy(update={"club": tag})
    if await is_open(hub, code, deadline):
        return Routed(command)  # the table answers it as a repeat, or says that its code is taken
    await allow_club_game(hub, player.address, deadline)
    return Routed(OpenClubTable(id=command.id, table=code, command=command), Address.club(tag))


async def route_arrival(player: Player, command: Join | Watch, deadline: float) -> Routed:
    state = await retry_until(deadline, lambda: table_state(player.hub.store, command.room))
    return _for_table(command.room, state, command)


def route_new_seat(player: Player, command: AddSeat) -> Routed:
    feed = player.feed()
    routed = _for_table(feed.code, feed.state(), command)
    if command.member and routed.via is None:
        raise only_members_seat_members()
    return routed


def _for_table(code: str, table: TableState | None, command: Join | Watch | AddSeat) -> Routed:
    if not (table and table.club_tag):
        return Routed(command)
    company = Company(
        host=table.host,
        players=[seat.owner for seat in table.seated],
        members=[seat.member for seat in table.seated if seat.member and seat.person],
        drawn=table.fixture.members if table.fixture else (),
    )
    return Routed(Vouch(table=code, command=command, company=company), Address.club(table.club_tag))
