"""Lets in a request that comes with a player's token."""

from fastapi import Request

from farkle.store.players import tokens
from farkle_gateway import limits
from farkle_gateway.http.requests import admit_lookup
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import bearer_of, device_label
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.storage_quota import save_token


async def admit(hub: Hub, request: Request) -> tuple[tokens.Identity, float]:
    """Gives who is asking, and the request's deadline."""
    deadline = await admit_lookup(hub, request)
    return await retry_until(deadline, lambda: bearer_of(hub.store, request)), deadline


async def admit_change(hub: Hub, request: Request) -> tuple[tokens.Identity, float]:
    identity, deadline = await admit(hub, request)
    address = limits.address_of(request.client)
    hub.limits.spend(limits.PROFILE_CHANGES, address)
    if not identity.used:
        await save_token(hub, address, identity, deadline, device_label(request))
    return identity, deadline
