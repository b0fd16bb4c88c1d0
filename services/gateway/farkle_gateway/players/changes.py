"""Sends a change to the profile of whoever asks."""

from fastapi import Request

from farkle.protocol import internal
from farkle.protocol.http import Done
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.profiles import ProfileCommand
from farkle.store.players import devices
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.admission import admit_change
from farkle_gateway.routing.retry import retry_until


async def send(hub: Hub, player: str, command: ProfileCommand, deadline: float) -> None:
    await hub.pending.send(internal.Request(Address.player(player), command, player), deadline)


async def save(hub: Hub, request: Request, command: ProfileCommand) -> Json[Done]:
    identity, deadline = await admit_change(hub, request)
    await send(hub, identity.player, command, deadline)
    await retry_until(deadline, lambda: devices.prolong(hub.store, identity.player))
    return json_response(Done())
