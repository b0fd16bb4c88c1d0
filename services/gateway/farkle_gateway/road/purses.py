"""A player's road, once the stake of a game that is over has been settled."""

from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.stakes import AskAfterStake
from farkle.protocol.road import Stake
from farkle.road.purse import NEWCOMER, Road
from farkle.store import Store
from farkle.store.players.stored import load_profile
from farkle.store.rooms.public import table_state
from farkle.store.worker.deliveries import until_delivered
from farkle_gateway.hub import Hub


async def read_road(hub: Hub, player: str, deadline: float) -> Road:
    store, profile = hub.store, Address.player(player)
    road = await _stored_road(store, player)
    if road.stake is None or await _is_played_for(store, road.stake):
        return road
    stake, table = road.stake, Address.room(road.stake.table)
    await until_delivered(store, profile, table)
    road = await _stored_road(store, player)
    if road.stake != stake or await _is_played_for(store, stake):
        return road
    # Every table settles its stake as it closes, so this one was lost, or an earlier release's.
    await hub.pending.send(Request(profile, AskAfterStake(), player), deadline)
    return await _stored_road(store, player)


async def _stored_road(store: Store, player: str) -> Road:
    stored = await load_profile(store, player)
    return stored.profile.road if stored else NEWCOMER


async def _is_played_for(store: Store, stake: Stake) -> bool:
    table = await table_state(store, stake.table)
    return bool(table and table.stake and table.stake.id == stake.id and table.waiting_for)
