"""A player's profile and their list of devices."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Request

from farkle.players.history import MOST_LISTED
from farkle.protocol import players as p
from farkle.protocol.http import Done
from farkle.protocol.internal.profiles import DeleteProfile, EditProfile
from farkle.protocol.rulebook import RulesQuestion
from farkle.rules import Refusal
from farkle.store.players import devices, tokens
from farkle.store.players.deletion import forget_everywhere
from farkle.text import tidy_rules_name, tidy_rules_note
from farkle_gateway import limits
from farkle_gateway.http.requests import Digits, json_body, whole_number
from farkle_gateway.http.responses import Json, compressed_json, json_response
from farkle_gateway.http.rulebook import ask_rulebook
from farkle_gateway.hub import Hub
from farkle_gateway.players.admission import admit, admit_change
from farkle_gateway.players.bearer import TAKES_TOKEN
from farkle_gateway.players.changes import save, send
from farkle_gateway.players.games import game_routes
from farkle_gateway.players.me import describe
from farkle_gateway.players.push import push_routes
from farkle_gateway.players.sheets import sheet_routes
from farkle_gateway.routing.retry import retry_until

_DEVICE_ID_LENGTH = 16


def player_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1/me", dependencies=[TAKES_TOKEN])
    store = hub.store

    @router.get("")
    async def me(request: Request, games: Digits = "100") -> Json[p.Me]:
        identity, deadline = await admit(hub, request)
        if (most := whole_number(games, "games")) > MOST_LISTED:
            raise Refusal(f"'games' is a number from 0 to {MOST_LISTED}.", "bad_message")
        address = limits.address_of(request.client)
        hub.limits.check(limits.LISTED_GAMES, address)
        found = await retry_until(deadline, lambda: describe(hub, identity, most, deadline))
        hub.limits.spend(limits.LISTED_GAMES, address, len(found.games))
        return compressed_json(request, found)

    @router.patch("")
    async def edit_profile(
        request: Request, changes: Annotated[p.ProfileChanges, json_body(p.ProfileChanges)]
    ) -> Json[Done]:
        if changes.rules:
            address = limits.address_of(request.client)
            changes = replace(changes, rules=await _playable(hub, address, changes.rules))
        return await save(hub, request, EditProfile(changes=changes))

    @router.delete("")
    async def delete_profile(request: Request) -> Json[Done]:
        identity, deadline = await admit_change(hub, request)
        await send(hub, identity.player, DeleteProfile(), deadline)
        hub.sockets.close(await retry_until(deadline, lambda: forget_everywhere(store, identity)))
        return json_response(Done())

    @router.get("/devices")
    async def device_list(request: Request) -> Json[p.Devices]:
        identity, deadline = await admit(hub, request)
        found = await retry_until(deadline, lambda: devices.devices_of(store, identity.player))
        return json_response(p.Devices(devices=[_shown(each, identity) for each in found]))

    @router.delete("/devices/{device}")
    async def sign_out(device: str, request: Request) -> Json[Done]:
        """A device that isn't there has been signed out already, so that is no error."""
        identity, deadline = await admit(hub, request)
        player = identity.player
        found = await retry_until(deadline, lambda: devices.devices_of(store, player))
        if digest := next((each.digest for each in found if _id_of(each) == device), None):
            await retry_until(deadline, lambda: devices.sign_out(store, player, digest))
            hub.sockets.close([digest])
        return json_response(Done())

    router.include_router(game_routes(hub))
    router.include_router(sheet_routes(hub))
    router.include_router(push_routes(hub))
    return router


async def _playable(hub: Hub, address: str, saved: p.SavedRules) -> p.SavedRules:
    """Refuses rules that no table would take, and tidies their name and note."""
    await ask_rulebook(hub, address, RulesQuestion(preset=saved.preset, rules=saved.rules))
    name, note = tidy_rules_name(saved.rules_name or ""), tidy_rules_note(saved.rules_note or "")
    return replace(saved, rules_name=name or None, rules_note=note or None)


def _id_of(device: devices.StoredDevice) -> str:
    return device.digest[:_DEVICE_ID_LENGTH]


def _shown(device: devices.StoredDevice, asker: tokens.Identity) -> p.Device:
    browser, _, system = device.label.partition("/")
    return p.Device(
        id=_id_of(device),
        browser=browser or None,
        system=system or None,
        added=device.added,
        used=device.used,
        current=device.digest == asker.digest or None,
    )
