"""A player's road as it stands, which takes a look at the table that their stake is on."""

import asyncio
from typing import NamedTuple

from farkle.clock import now_ms
from farkle.protocol.internal.results import StakeResult
from farkle.protocol.road import Outcome, Stake
from farkle.protocol.state import STATE
from farkle.road.purse import NEWCOMER, Road, settle
from farkle.store.players.stored import load_profile
from farkle.store.store import Store
from farkle.timeouts import TIMEOUTS, in_ms

_LOOK_AGAIN_S = 0.1


class FoundRoad(NamedTuple):
    stored: Road
    lapsed: StakeResult | None = None
    """For a stake whose table is gone without a result. The player's next stake settles it."""

    @property
    def road(self) -> Road:
        return settle(self.stored, self.lapsed)

    def stake_for(self, table: str) -> Stake | None:
        """A table that was swept is not opened again."""
        stake, swept = self.stored.stake, self.lapsed and self.lapsed.outcome == "walked_out"
        return stake if stake and stake.table == table and not swept else None


async def read_road(store: Store, player: str) -> FoundRoad:
    """Waits for a result that is in the outbox, so that a finished game is seen to be paid."""
    road = await _stored_road(store, player)
    while stake := road.stake:
        shard = store.shard_of(stake.table)
        # A result goes from the table to the outbox to the profile. Looking in that order, we
        # can't miss it.
        state, in_outbox = await shard.link.call_all(
            [
                ("HGET", shard.keys.room(stake.table), "state"),
                ("HEXISTS", shard.keys.outbox, stake.id),
            ]
        )
        if _is_played_for(stake, state):
            break
        if in_outbox:
            await asyncio.sleep(_LOOK_AGAIN_S)
        road = await _stored_road(store, player)
        if road.stake == stake and not in_outbox:
            outcome = _without_a_table(now_ms() - road.staked_at, store.settings.game_ttl)
            lapsed = outcome and StakeResult(player=player, stake=stake.id, outcome=outcome)
            return FoundRoad(road, lapsed)
    return FoundRoad(road)


async def _stored_road(store: Store, player: str) -> Road:
    stored = await load_profile(store, player)
    return stored.profile.road if stored else NEWCOMER


def _is_played_for(stake: Stake, state: bytes | None) -> bool:
    table = STATE.validate_json(state) if state else None
    return bool(table and table.stake and table.stake.id == stake.id and table.waiting_for)


def _without_a_table(age_ms: int, game_ttl: float) -> Outcome | None:
    """No table is swept before `game_ttl`, so a much younger stake never had one."""
    if age_ms > in_ms(game_ttl) // 2:
        return "walked_out"
    return "called_off" if age_ms > in_ms(2 * TIMEOUTS.answer) else None  # it may yet open
