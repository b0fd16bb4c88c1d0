"""Becoming the innkeeper, answering knocks, and the ledger of tables and clubs."""

from typing import Annotated

from fastapi import APIRouter, Request

from farkle.ids import random_id
from farkle.protocol import innkeeper as p
from farkle.protocol import internal
from farkle.protocol.http import Done
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import RestoreKeeper
from farkle.rules import Refusal
from farkle.store import Store
from farkle.store.clubs.links import keeper_code_digest
from farkle.store.innkeeper import browsers, knocks
from farkle.store.innkeeper.ledger import read_ledger
from farkle.store.innkeeper.namesakes import namesakes
from farkle.store.players.tokens import Identity
from farkle_gateway import limits
from farkle_gateway.clubs.lookup import find_club
from farkle_gateway.http.requests import json_body
from farkle_gateway.http.responses import Json, compressed_json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.admission import admit, admit_change
from farkle_gateway.players.bearer import TAKES_TOKEN
from farkle_gateway.routing.retry import retry_until


def innkeeper_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1/innkeeper", dependencies=[TAKES_TOKEN])
    store = hub.store

    async def admit_innkeeper(request: Request) -> tuple[Identity, float]:
        identity, deadline = await admit(hub, request)
        if await retry_until(deadline, lambda: browsers.is_innkeeper(store, identity.digest)):
            return identity, deadline
        raise Refusal("Open the link that `farkle innkeeper` prints first.", "forbidden")

    @router.put("")
    async def become_innkeeper(
        request: Request, given: Annotated[p.InnkeeperCode, json_body(p.InnkeeperCode)]
    ) -> Json[Done]:
        identity, deadline = await admit_change(hub, request)
        hub.limits.spend(limits.SIGN_INS, limits.address_of(request.client))
        await retry_until(deadline, lambda: browsers.appoint(store, given.code, identity.digest))
        return json_response(Done())

    @router.delete("")
    async def stop_being_innkeeper(request: Request) -> Json[Done]:
        identity, deadline = await admit(hub, request)
        await retry_until(deadline, lambda: browsers.dismiss(store, identity.digest))
        return json_response(Done())

    @router.get("/ledger")
    async def ledger(request: Request) -> Json[p.Ledger]:
        _, deadline = await admit_innkeeper(request)
        return compressed_json(request, await retry_until(deadline, lambda: read_ledger(store)))

    @router.get("/knocks")
    async def waiting_knocks(request: Request) -> Json[p.Knocks]:
        _, deadline = await admit_innkeeper(request)
        return json_response(await retry_until(deadline, lambda: _waiting(store)))

    @router.post("/knocks/{knock}")
    async def let_in(
        knock: str, request: Request, chosen: Annotated[p.LetIn, json_body(p.LetIn)]
    ) -> Json[Done]:
        innkeeper, deadline = await admit_innkeeper(request)
        await retry_until(deadline, lambda: _let_in(store, knock, chosen.player, innkeeper))
        return json_response(Done())

    @router.delete("/knocks/{knock}")
    async def turn_away(knock: str, request: Request) -> Json[Done]:
        _, deadline = await admit_innkeeper(request)
        found = await retry_until(deadline, lambda: _find(store, knock))
        await retry_until(deadline, lambda: knocks.refuse(store, found))
        return json_response(Done())

    @router.post("/keeper-codes")
    async def make_keeper_code(
        request: Request, asked: Annotated[p.KeeperQuestion, json_body(p.KeeperQuestion)]
    ) -> Json[p.KeeperAnswer]:
        """Whoever brings the code becomes this member, and a keeper."""
        _, deadline = await admit_innkeeper(request)
        club, code = await find_club(hub, asked.club, deadline), random_id(24)
        command = RestoreKeeper(member=asked.member, digest=keeper_code_digest(code))
        await hub.pending.send(internal.Request(Address.club(club.tag), command), deadline)
        return json_response(p.KeeperAnswer(keeper_code=code))

    return router


async def _waiting(store: Store) -> p.Knocks:
    waiting = await knocks.waiting(store)
    by_name = await namesakes(store, {knock.name for knock in waiting})
    return p.Knocks(knocks=[_shown(knock, by_name[knock.name]) for knock in waiting])


async def _let_in(store: Store, knock_id: str, player: str, innkeeper: Identity) -> None:
    knock = await _find(store, knock_id)
    if all(each.player != player for each in (await namesakes(store, [knock.name]))[knock.name]):
        raise Refusal(f"That player doesn't go by the name {knock.name}.", "not_found")
    await knocks.let_in(store, knock, player, innkeeper)


async def _find(store: Store, knock_id: str) -> knocks.Knock:
    for knock in await knocks.waiting(store):
        if knock.id == knock_id:
            return knock
    raise Refusal("That knock has been answered, or taken back.", "not_found")


def _shown(knock: knocks.Knock, people: list[p.Namesake]) -> p.WaitingKnock:
    browser, _, system = knock.label.partition("/")
    return p.WaitingKnock(
        id=knock.id,
        name=knock.name,
        sign=list(knock.sign),
        browser=browser or None,
        system=system or None,
        namesakes=[each for each in people if each.player != knock.player],
    )
