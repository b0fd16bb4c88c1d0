"""A challenge goes to the player's purse, which takes the stake and has the table opened."""

from farkle.protocol.commands import Create
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.stakes import PlaceStake
from farkle.road.challenge import check_challenge
from farkle_gateway.guards import is_open
from farkle_gateway.road.purses import read_road
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.attachment import Routed
from farkle_gateway.sockets.v1.player import Player


async def route_challenge(player: Player, code: str, command: Create, deadline: float) -> Routed:
    hub = player.hub
    check_challenge(command)
    if await is_open(hub, code, deadline):
        return Routed(command)  # the table answers it as a repeat, or says that its code is taken
    # Reading the road settles an earlier stake, which would otherwise block this one.
    await retry_until(deadline, lambda: read_road(hub, player.id, deadline))
    stake = PlaceStake(
        id=command.id,
        regular=command.regular or "",
        dice=command.dice,
        charm=command.charm,
        table=code,
        create=command,
    )
    return Routed(stake, via=Address.player(player.id))
