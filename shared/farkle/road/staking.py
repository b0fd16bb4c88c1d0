"""A purse's side of a stake: it takes the coins, has the table opened, and hears how that went."""

from farkle.protocol.commands import Create
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.results import StakeResult
from farkle.protocol.internal.stakes import AskAfterStake, CallOffStake, ConfirmStake, PlaceStake
from farkle.road.challenge import table_for_stake
from farkle.road.purse import Road, place_stake, settle


def decide(road: Road, request: Request, now: int) -> tuple[Road, list[Letter]]:
    match command := request.command:
        case PlaceStake(create=Create() as create):
            road = place_stake(
                road, command.regular, command.dice, command.table, now, command.charm
            )
            assert road.stake
            opening = table_for_stake(create, road.stake, road.loadout, road.charm)
            to_table = request._replace(to=Address.room(command.table), command=opening)
            # The table answers the player, whether it opens or refuses.
            return road, [Letter(to_table, Request(request.to, CallOffStake(stake=road.stake.id)))]
        case AskAfterStake() if stake := road.stake:
            # Letters keep their order, so this overtakes neither the opening nor the result.
            ask = request._replace(
                to=Address.room(stake.table), command=ConfirmStake(stake=stake.id)
            )
            return road, [Letter(ask, request._replace(command=CallOffStake(stake=stake.id)))]
        case CallOffStake():
            called_off = StakeResult(
                player=request.to.id, stake=command.stake, outcome="called_off"
            )
            return settle(road, called_off), []
    return road, []
