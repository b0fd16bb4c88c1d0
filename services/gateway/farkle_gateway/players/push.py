"""A device asks to be called to its player's turns, or no longer to be."""

from typing import Annotated

from fastapi import APIRouter, Request

from farkle.protocol.http import Done
from farkle.protocol.push import PushSubscription
from farkle.push.hosts import is_allowed
from farkle.push.keys import can_encrypt_for
from farkle.rules import Refusal
from farkle.store.players.push import subscribe, unsubscribe
from farkle_gateway import limits
from farkle_gateway.http.requests import json_body
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.admission import admit, admit_change
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.storage_quota import charge


def push_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/push")
    store = hub.store

    @router.put("")
    async def subscribe_to_push(
        request: Request, wanted: Annotated[PushSubscription, json_body(PushSubscription)]
    ) -> Json[Done]:
        """This device is told of its player's turn, at any table that they are not at."""
        identity, deadline = await admit_change(hub, request)
        if not is_allowed(wanted.endpoint, hub.settings.push_hosts):
            message = "'endpoint' is not at a push service that FARKLE_PUSH_HOSTS lists."
            raise Refusal(message, "bad_message")
        if not can_encrypt_for(wanted.keys):
            raise Refusal("'keys' are not those of a push subscription.", "bad_message")
        await charge(hub, limits.address_of(request.client), wanted.endpoint.encode(), deadline)
        player, device = identity.player, identity.digest
        await retry_until(deadline, lambda: subscribe(store, player, device, wanted))
        return json_response(Done())

    @router.delete("")
    async def unsubscribe_from_push(request: Request) -> Json[Done]:
        identity, deadline = await admit(hub, request)
        await retry_until(deadline, lambda: unsubscribe(store, identity.player, identity.digest))
        return json_response(Done())

    return router
