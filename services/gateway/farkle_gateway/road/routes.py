"""The routes that describe the regulars, and how far a player has come among them."""

from fastapi import APIRouter, Request

from farkle.protocol.road import Regulars, RoadView
from farkle.road.cast import REGULARS, TAVERNS
from farkle.road.purse import NEWCOMER, Road, road_view
from farkle_gateway.http.requests import admit_lookup
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import TAKES_TOKEN, asker_of
from farkle_gateway.road.purses import read_road
from farkle_gateway.routing.retry import retry_until

_CAST = Regulars(taverns=tuple(TAVERNS.values()), regulars=tuple(REGULARS.values()))


def road_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    @router.get("/regulars")
    async def regulars() -> Json[Regulars]:
        return json_response(_CAST)

    @router.get("/road", dependencies=[TAKES_TOKEN], openapi_extra={"security": [{}]})
    async def road(request: Request) -> Json[RoadView]:
        """Without a token, a newcomer's."""
        deadline = await admit_lookup(hub, request)
        found = await retry_until(deadline, lambda: _road_of_asker(hub, request, deadline))
        return json_response(road_view(found))

    return router


async def _road_of_asker(hub: Hub, request: Request, deadline: float) -> Road:
    player = await asker_of(hub.store, request)
    return await read_road(hub, player, deadline) if player else NEWCOMER
