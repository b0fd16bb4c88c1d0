"""A player's road, once the coins of every game that is over have been settled."""

from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.stakes import AskAfterStake
from farkle.protocol.internal.wagers import AskAfterPledge
from farkle.protocol.road import Stake
from farkle.protocol.wagers import Pledge
from farkle.road.purse import NEWCOMER, Road
from farkle.store import Store
from farkle.store.players.stored import load_profile
from farkle.store.rooms.public import table_state
from farkle.store.worker.deliveries import until_delivered
from farkle_gateway.hub import Hub


async def read_road(hub: Hub, player: str, deadline: float) -> Road:
    store, profile = hub.store, Address.player(player)
    road = await _stored_road(store, player)
    for down in _coins_down(road):
        if await _is_on_its_table(store, down):
            continue
        await until_delivered(store, profile, Address.room(down.table))
        road = await _stored_road(store, player)
        if down not in _coins_down(road) or await _is_on_its_table(store, down):
            continue
        # Every table settles as it closes, so this one was lost, or an earlier release's.
        ask = AskAfterStake() if isinstance(down, Stake) else AskAfterPledge(pledge=down.id)
        await hub.pending.send(Request(profile, ask, player), deadline)
        road = await _stored_road(store, player)
    return road


async def _stored_road(store: Store, player: str) -> Road:
    stored = await load_profile(store, player)
    return stored.profile.road if stored else NEWCOMER


def _coins_down(road: Road) -> list[Stake | Pledge]:
    return [road.stake, *road.pledges] if road.stake else [*road.pledges]


async def _is_on_its_table(store: Store, down: Stake | Pledge) -> bool:
    table = await table_state(store, down.table)
    if isinstance(down, Pledge):
        return bool(table and table.wager and down in table.wager.pledges.values())
    return bool(table and table.stake and table.stake.id == down.id and table.waiting_for)
