"""Keeps a club from being left to keepers who can no longer sign in.

A club can't see its keepers' devices, so the gateway looks. Should two keepers leave in the same
instant, the innkeeper is the way back.
"""

from farkle.clubs.club import Club, Member
from farkle.protocol import clubs as c
from farkle.rules import Refusal
from farkle.store import Store
from farkle.store.players.devices import devices_of
from farkle.store.players.player_keys import has_key

Parting = c.LeaveClub | c.JoinClub | c.SetKeeper


async def require_a_keeper_to_stay(store: Store, club: Club, player: str, command: Parting) -> None:
    own = club.picked_by(player)
    if not (own and own.keeper and _gives_up(own, club, command)):
        return
    for other in club.present:
        if other.keeper and other is not own and await _can_sign_in(store, other):
            return
    message = f"{own.name} is the only keeper who can still sign in. Appoint another first."
    raise Refusal(message, "needs_keeper")


def _gives_up(own: Member, club: Club, command: Parting) -> bool:
    match command:
        case c.SetKeeper():
            return command.member == own.id and not command.keeper
        case c.JoinClub(keeper_code=None, member=None):
            return club.named(command.member_name or "") is not own
        case c.JoinClub():
            return not command.keeper_code and command.member != own.id
    return True


async def _can_sign_in(store: Store, keeper: Member) -> bool:
    for player in keeper.players:
        if await devices_of(store, player) or await has_key(store, player):
            return True
    return False
