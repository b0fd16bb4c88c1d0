"""Finds the keepers who can no longer sign in, so that a club isn't left to them."""

from farkle.clubs.club import Member
from farkle.protocol.internal.clubs import KeepingAKeeper, MayCostAKeeper
from farkle.store import Store
from farkle.store.clubs.stored import StoredClub
from farkle.store.players.devices import devices_of
from farkle.store.players.player_keys import has_key


async def with_locked_out_keepers(
    store: Store, stored: StoredClub, command: MayCostAKeeper
) -> KeepingAKeeper:
    club = await stored.read()
    keepers = [member for member in club.present if member.keeper] if club else []
    locked_out = [keeper.id for keeper in keepers if not await _can_sign_in(store, keeper)]
    return KeepingAKeeper(id=command.id, command=command, locked_out=locked_out)


async def _can_sign_in(store: Store, keeper: Member) -> bool:
    for player in keeper.players:
        if await devices_of(store, player) or await has_key(store, player):
            return True
    return False
