"""The routes that bring a club to a television, by a code that a remote control can type."""

from typing import Annotated

from fastapi import APIRouter, Request

from farkle.protocol.club_views import TvAnswer, TvCode, TvQuestion
from farkle.store.clubs import tv_codes
from farkle.store.clubs.links import link_in
from farkle_gateway import limits
from farkle_gateway.clubs.lookup import find_club
from farkle_gateway.http.requests import admit_lookup, json_body
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.routing.retry import retry_until


def television_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    async def admit(request: Request) -> float:
        hub.limits.spend(limits.TV_CODES, limits.address_of(request.client))
        return await admit_lookup(hub, request)

    @router.post("/clubs/{link}/tv-codes")
    async def make_tv_code(link: str, request: Request) -> Json[TvCode]:
        deadline = await admit(request)
        await find_club(hub, link, deadline)
        code = await retry_until(deadline, lambda: tv_codes.make(hub.store, link_in(link)))
        return json_response(TvCode(code=code, seconds=tv_codes.CODE_S))

    @router.post("/tv")
    async def spend_tv_code(
        request: Request, asked: Annotated[TvQuestion, json_body(TvQuestion)]
    ) -> Json[TvAnswer]:
        deadline = await admit(request)
        link = await retry_until(deadline, lambda: tv_codes.spend(hub.store, asked.code))
        return json_response(TvAnswer(club=link))

    return router
