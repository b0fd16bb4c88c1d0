"""A wager's coins go to the table by way of the player's purse."""

from farkle.protocol.commands import SetWager
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.wagers import TakePledge
from farkle_gateway.road.purses import read_road
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.attachment import Routed
from farkle_gateway.sockets.v1.player import Player


async def route_wager(player: Player, command: SetWager, deadline: float) -> Routed:
    if not command.coins:
        return Routed(command)
    taking = TakePledge(id=command.id, table=player.feed().code, coins=command.coins)
    # Reading the road waits for earlier winnings, which may be needed for these coins.
    await retry_until(deadline, lambda: read_road(player.hub, player.id, deadline))
    return Routed(taking, via=Address.player(player.id))
