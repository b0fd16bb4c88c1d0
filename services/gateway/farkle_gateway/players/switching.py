"""What a browser takes along when it gives up one player's token for another's."""

import contextlib
from dataclasses import replace

from fastapi import Request

from farkle.protocol import internal
from farkle.protocol.internal.address import Address
from farkle.protocol.players import Me
from farkle.rules import Refusal
from farkle.store.innkeeper import browsers, knocks
from farkle.store.players import tokens
from farkle.store.players.devices import devices_of
from farkle.store.players.tables import tables_of
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import bearer_token


async def carry_over_from_old_token(
    hub: Hub, request: Request, new: tokens.Identity, me: Me, deadline: float
) -> None:
    """A browser sends its old token with the sign-in. A program need not."""
    store = hub.store
    try:
        token = bearer_token(request)
    except Refusal:
        return
    old = await tokens.look_up(store, token)
    if old is None:
        return
    await browsers.carry_over(store, old.digest, new.digest)
    await knocks.withdraw(store, old.digest)
    if old.player == new.player or len(await devices_of(store, old.player)) > 1:
        return
    names = [me.name, *(club.member_name for club in me.clubs)]
    command = internal.CarrySeats(player=new.player, names=names)
    for code in reversed(await tables_of(store, old)):
        await tokens.save(store, replace(new, rooms=[code]))  # notes the table among theirs
        with contextlib.suppress(Refusal):  # such as a table with a stake, which stays the purse's
            await hub.pending.send(
                internal.Request(Address.room(code), command, old.player), deadline
            )
