"""A purse's side of a wager: its coins leave before the table has them, and come back once."""

from dataclasses import replace

from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.wagers import (
    AskAfterPledge,
    ConfirmPledge,
    PutDownPledge,
    SettlePledge,
    TakePledge,
)
from farkle.protocol.wagers import Pledge
from farkle.road.purse import Road
from farkle.rules.refusals import Refusal


def decide(road: Road, request: Request, now: int) -> tuple[Road, list[Letter]]:
    match command := request.command:
        case TakePledge():
            return _take(road, request, command, now)
        case AskAfterPledge() if pledge := _find(road, command.pledge):
            # Letters keep their order, so this overtakes neither the pledge nor its settling.
            ask = request._replace(
                to=Address.room(pledge.table), command=ConfirmPledge(pledge=pledge.id)
            )
            return road, [Letter(ask, request._replace(command=_refund(pledge)))]
        case SettlePledge() if pledge := _find(road, command.pledge):
            others = tuple(each for each in road.pledges if each != pledge)
            return replace(road, purse=road.purse + command.pays, pledges=others), []
    return road, []


def _take(road: Road, request: Request, command: TakePledge, now: int) -> tuple[Road, list[Letter]]:
    if road.purse < command.coins:
        raise Refusal(
            f"That is {command.coins} coins, and you have {road.purse}.", "short_of_coins"
        )
    player = request.to.id
    pledge = Pledge(
        id=f"{player}-{now}-{command.id}", player=player, table=command.table, coins=command.coins
    )
    to_table = request._replace(
        to=Address.room(command.table), command=PutDownPledge(id=command.id, pledge=pledge)
    )
    road = replace(road, purse=road.purse - pledge.coins, pledges=(*road.pledges, pledge))
    # The table answers the player, whether it takes the coins or refuses them.
    return road, [Letter(to_table, Request(request.to, _refund(pledge)))]


def _find(road: Road, pledge: str) -> Pledge | None:
    return next((each for each in road.pledges if each.id == pledge), None)


def _refund(pledge: Pledge) -> SettlePledge:
    return SettlePledge(pledge=pledge.id, pays=pledge.coins)
