"""`found_club`. At a table it goes by way of that table, which knows who has played there."""

from farkle.protocol.clubs import FoundClub
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_tables import FoundAtTable
from farkle.protocol.internal.clubs import Founding
from farkle.rules import Refusal
from farkle.store.clubs.links import tag_for
from farkle.store.clubs.stored import StoredClub, club_origins
from farkle.store.worker.deliveries import until_delivered
from farkle_gateway import limits
from farkle_gateway.guards import check_passphrase
from farkle_gateway.hub import Hub
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.v1.player import Player


async def found_club(player: Player, command: FoundClub, deadline: float) -> StoredClub:
    hub, store = player.hub, player.hub.store
    check_passphrase(hub, player.address, command.passphrase)
    stored = StoredClub(store, tag_for(store, player.id, command.id))
    club = Address.club(stored.tag)
    feed = player.attachment.feed if command.from_table else None
    if await retry_until(deadline, stored.read) is None:
        origin = store.origin_of(player.address)
        await _allow_new_club(hub, origin, deadline)
        founding = Founding(
            id=command.id,
            name=command.name,
            member_name=command.member_name,
            time_zone=command.time_zone,
        )
        request = Request(club, founding, player.id, origin=origin)
        if command.from_table:
            at_table = FoundAtTable(tag=stored.tag, founding=founding)
            request = request._replace(to=Address.room(player.feed().code), command=at_table)
        await hub.pending.send(request, deadline)
    if feed:  # so that the answer finds the table's games in the club
        table = Address.room(feed.code)
        await retry_until(deadline, lambda: until_delivered(store, club, table))
    return stored


async def _allow_new_club(hub: Hub, origin: str, deadline: float) -> None:
    origins = list((await retry_until(deadline, lambda: club_origins(hub.store))).values())
    if len(origins) >= (most := hub.settings.max_clubs):
        raise Refusal(f"This tavern has room for {most} clubs, and is full.", "too_many_clubs")
    if hub.limits.on and origins.count(origin) >= (most := limits.CLUBS_PER_ADDRESS):
        message = f"{most} clubs have been founded from your address. Delete one first."
        raise Refusal(message, "too_many_clubs")
