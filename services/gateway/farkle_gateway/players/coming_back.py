"""The routes by which a player comes back: the cookie, a code, a key, or a knock."""

from typing import Annotated

from fastapi import APIRouter, Request

from farkle.protocol import players as p
from farkle.protocol.http import Done
from farkle.protocol.innkeeper import KnockQuestion, MyKnock
from farkle.rules import Refusal
from farkle.store import Store
from farkle.store.innkeeper import knocks
from farkle.store.players import codes, devices, player_keys, sign_in
from farkle.store.players.tokens import Identity
from farkle.text import tidy_name
from farkle_gateway import limits
from farkle_gateway.http.requests import admit_lookup, json_body
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.admission import admit, admit_change
from farkle_gateway.players.bearer import TAKES_TOKEN, bearer_token, device_label
from farkle_gateway.players.cookie import leave_cookie
from farkle_gateway.players.me import describe
from farkle_gateway.players.switching import carry_over_from_old_token
from farkle_gateway.routing.retry import retry_until


def coming_back_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1")
    mine = APIRouter(dependencies=[TAKES_TOKEN])
    store = hub.store

    @mine.put("/cookie")
    async def set_cookie(request: Request) -> Json[Done]:
        """Leaves the token in a cookie, which a `hello` with `cookie` falls back on."""
        await admit(hub, request)
        response = json_response(Done())
        leave_cookie(store, request, response, bearer_token(request))
        return response

    @mine.post("/me/codes")
    async def make_code(request: Request) -> Json[p.DeviceCode]:
        identity, deadline = await admit_change(hub, request)
        code = await retry_until(deadline, lambda: codes.make_code(store, identity))
        return json_response(p.DeviceCode(code=code, seconds=codes.CODE_S))

    @mine.post("/me/key")
    async def make_key(request: Request) -> Json[p.PlayerKey]:
        """Makes the player's key, in place of any earlier one. It is shown only this once."""
        identity, deadline = await admit_change(hub, request)
        key = await retry_until(deadline, lambda: player_keys.make_key(store, identity.player))
        await retry_until(deadline, lambda: devices.prolong(store, identity.player))
        return json_response(p.PlayerKey(key=key))

    @mine.put("/me/knock")
    async def knock(
        request: Request, asked: Annotated[KnockQuestion, json_body(KnockQuestion)]
    ) -> Json[MyKnock]:
        """Asks the innkeeper to let this device back in. A `notice` tells of the answer."""
        identity, deadline = await admit_change(hub, request)
        name, label = tidy_name(asked.name), device_label(request)
        address = limits.address_of(request.client)
        hub.limits.spend(limits.SIGN_INS, address)
        origin = store.origin_of(address)
        made = await retry_until(
            deadline, lambda: knocks.knock(store, identity, name, label, origin)
        )
        return json_response(_shown(store, made))

    @mine.get("/me/knock")
    async def my_knock(request: Request) -> Json[MyKnock]:
        identity, deadline = await admit(hub, request)
        if found := await retry_until(deadline, lambda: knocks.knock_of(store, identity.digest)):
            return json_response(_shown(store, found))
        raise Refusal("This device hasn't knocked in the last day.", "not_found")

    @mine.delete("/me/knock")
    async def withdraw_knock(request: Request) -> Json[Done]:
        identity, deadline = await admit(hub, request)
        await retry_until(deadline, lambda: knocks.withdraw(store, identity.digest))
        return json_response(Done())

    @router.post("/sign-in", name="sign_in")
    async def ask_or_sign_in(
        request: Request, asked: Annotated[p.CodeQuestion, json_body(p.CodeQuestion)]
    ) -> Json[p.CodeAnswer]:
        if (asked.code is None) == (asked.key is None):
            raise Refusal("Give either a 'code' or a 'key'.", "bad_message")
        deadline = await admit_lookup(hub, request)
        hub.limits.spend(limits.SIGN_INS, limits.address_of(request.client))
        return json_response(
            await retry_until(deadline, lambda: _answer(hub, request, asked, deadline))
        )

    router.include_router(mine)
    return router


async def _answer(
    hub: Hub, request: Request, asked: p.CodeQuestion, deadline: float
) -> p.CodeAnswer:
    store, token, secret = hub.store, None, asked.code or asked.key or ""
    if asked.id:
        signing_in = sign_in.with_code if asked.key is None else sign_in.with_key
        token, who = await signing_in(store, secret, asked.id, device_label(request))
    elif asked.key is None:
        who = await codes.maker_of(store, secret)
    else:
        who = Identity(await player_keys.owner_of(store, secret), "", [])
    me = await describe(hub, who, 0, deadline)
    if token:
        await carry_over_from_old_token(hub, request, who, me, deadline)
    return p.CodeAnswer(player=who.player, name=me.name, token=token)


def _shown(store: Store, knock: knocks.Knock) -> MyKnock:
    code = knocks.code_for(store, knock) if knock.answer == "let_in" else None
    return MyKnock(name=knock.name, sign=list(knock.sign), answer=knock.answer, code=code)
