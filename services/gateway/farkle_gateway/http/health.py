"""The routes for whoever operates the server."""

import asyncio

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from farkle.rules import Refusal
from farkle_gateway.http.responses import json_response
from farkle_gateway.hub import Hub

_FORWARDING_HEADERS = ("x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded", "via")


def health_routes(hub: Hub) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    checking: asyncio.Task[list[str]] | None = None

    @router.api_route("/healthz", methods=["GET", "HEAD"])
    async def healthz() -> Response:
        return json_response({"alive": True})

    @router.api_route("/readyz", methods=["GET", "HEAD"])
    async def readyz() -> Response:
        nonlocal checking
        if checking is None or checking.done():  # however many ask, one probe is under way
            checking = asyncio.create_task(hub.missing())
        missing = await asyncio.shield(checking)
        return json_response({"ready": not missing, "missing": missing}, 503 if missing else 200)

    @router.get("/metrics")
    async def metrics(request: Request) -> Response:
        proxied = any(header in request.headers for header in _FORWARDING_HEADERS)
        if not hub.settings.metrics_public and (
            proxied or hub.settings.public_url or hub.settings.tunnel or hub.tunnel_url
        ):
            raise Refusal("Metrics are private here: use FARKLE_METRICS_PORT.", "forbidden")
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return router
