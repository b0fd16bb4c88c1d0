"""A club's own web app manifest, since a home screen opens whatever address its manifest names."""

import json

from fastapi import APIRouter, Request, Response

from farkle.rules import Refusal
from farkle_gateway.clubs.lookup import admit_reader
from farkle_gateway.hub import Hub

_NAME = "manifest.webmanifest"


def manifest_routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.get(f"/c/{{link}}/{_NAME}", include_in_schema=False)
    async def club_manifest(link: str, request: Request) -> Response:
        _, club, _ = await admit_reader(hub, link, request)
        if (source := hub.page.source(_NAME)) is None:
            raise Refusal("The page has not been built.", "not_found")
        general = json.loads(source)
        own = {
            "name": club.name,
            "short_name": club.name,
            "start_url": f"../{club.link}",
            "scope": "../../",
            "icons": [icon | {"src": f"../../{icon['src']}"} for icon in general["icons"]],
        }
        headers = {"Cache-Control": "no-store"}
        return Response(json.dumps(general | own), 200, headers, "application/manifest+json")

    return router
