"""The addresses that a browser opens."""

import re

from fastapi import APIRouter, Request, Response
from starlette.convertors import PathConvertor, register_url_convertor

from farkle.rules import Refusal
from farkle.store.clubs.links import link_in
from farkle_gateway.hub import Hub

_PAGES = (
    "", "friends", "alone", "road", "daily", "puzzles", "games", "practice", "me", "tv",
    "innkeeper", "bench",
)  # fmt: skip
_PAGES_WITH_AN_ID = ("r", "pad", "tv", "g", "c", "road", "daily")
_WITHIN_A_CLUB = re.compile(r"tv|t/\w+(/tv)?")


class _OutsideApi(PathConvertor):
    """Leaves the API its own 404s and 405s."""

    regex = "(?!api(?:/|$)).*"


register_url_convertor("outside_api", _OutsideApi())


def page_routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.api_route("/{path:outside_api}", methods=["GET", "HEAD"], include_in_schema=False)
    async def page(path: str, request: Request) -> Response:
        """An unknown address gets the page too, which says so in the reader's language."""
        if file := hub.page.file(path, request):
            return file
        first, *rest = path.lower().removesuffix("/").split("/")
        if first == "assets":
            raise Refusal("There is nothing at this address.", "not_found")
        base = hub.tunnel_url or hub.settings.public_url or str(request.base_url).rstrip("/")
        club = link_in(path) if first == "c" else ""
        return hub.page.index(path.count("/"), base, 200 if _is_a_page(first, rest) else 404, club)

    return router


def _is_a_page(first: str, rest: list[str]) -> bool:
    """Of a path's segments."""
    if not rest:
        return first in _PAGES
    if len(rest) == 1:
        return first in _PAGES_WITH_AN_ID
    return first == "c" and _WITHIN_A_CLUB.fullmatch("/".join(rest[1:])) is not None
