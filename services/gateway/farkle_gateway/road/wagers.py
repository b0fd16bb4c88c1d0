"""A wager's coins go to the table by way of the player's purse."""

from farkle.protocol.commands import SetWager
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.wagers import TakePledge
from farkle_gateway.road.purses import read_road
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.attachment import Routed
from farkle_gateway.sockets.v1.player import Player


async def send_wager(player: Player, command: SetWager, deadline: float) -> None:
    """The table takes coins only from a purse. Sent to it straight, they are a repeat or stale."""
    if command.coins and not _answers_an_old_offer(player, command):
        code = player.feed().code
        taking = TakePledge(id=command.id, table=code, coins=command.coins)
        # Reading the road waits for earlier winnings, which may be needed for these coins.
        await retry_until(deadline, lambda: read_road(player.hub, player.id, deadline))
        if await player.attachment.send(code, Routed(taking, Address.player(player.id)), deadline):
            return
        # It is a repeat, and only the table knows whether it took the coins or refused them.
    await player.send(command, deadline)


def _answers_an_old_offer(player: Player, command: SetWager) -> bool:
    state = player.feed().state()
    pledges = state.wager.pledges.values() if state and state.wager else ()
    return command.answers is not None and all(each.id != command.answers for each in pledges)
