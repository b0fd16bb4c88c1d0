"""A table can't read a purse, so the gateway has the stake taken first, and then vouches for it."""

from farkle.protocol.commands import Create
from farkle.protocol.internal import ForAStake, PlaceStake, Request
from farkle.protocol.internal.address import Address
from farkle.road.challenge import check_challenge, table_for_stake
from farkle.store.players.road import read_road
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.v1.player import Player


async def staking(
    player: Player, code: str, command: Create, deadline: float
) -> Create | ForAStake:
    """Both steps go by the command's id, so a resent `create` carries on where the first stopped.

    If there is no stake to vouch for, the lobby answers the bare command: as a repeat, as a code
    that is taken, or as a game that is over.
    """
    hub, store = player.hub, player.hub.store
    check_challenge(command)
    if await retry_until(deadline, lambda: store.shard_of(code).has_room(code)):
        return command
    found = await retry_until(deadline, lambda: read_road(store, player.id))
    if not found.stake_for(code):
        await player.remember_room(code, deadline)  # a purse must not be left to an unused token
        order = PlaceStake(
            id=command.id,
            regular=command.regular or "",
            dice=command.dice,
            table=code,
            lapsed=found.lapsed,
        )
        await hub.pending.send(Request(Address.player(player.id), order, player.id), deadline)
        found = await retry_until(deadline, lambda: read_road(store, player.id))
    stake = found.stake_for(code)
    return table_for_stake(command, stake, found.stored.loadout) if stake else command
