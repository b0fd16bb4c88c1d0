"""The two websocket routes."""

import asyncio
from urllib.parse import urlsplit

from fastapi import FastAPI
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from farkle.rules import Refusal
from farkle_gateway.hub import Hub
from farkle_gateway.limits import address_of
from farkle_gateway.sockets.legacy.session import LegacySession
from farkle_gateway.sockets.v1.output import error_frame
from farkle_gateway.sockets.v1.session import Session
from farkle_gateway.sockets.wire import TRY_LATER, take_wire


def add_socket_routes(app: FastAPI, hub: Hub) -> None:
    async def v1(socket: WebSocket) -> None:
        if _is_our_origin(socket, hub):
            await _serve(socket, hub, Session)
        else:
            await socket.close()

    async def legacy(socket: WebSocket) -> None:
        # No Origin check: these sockets carry no identity that another site could borrow.
        await _serve(socket, hub, LegacySession)

    app.router.routes += [WebSocketRoute("/api/v1/ws", v1), WebSocketRoute("/ws", legacy)]


async def _serve(socket: WebSocket, hub: Hub, kind: type[Session | LegacySession]) -> None:
    wire = take_wire(socket.scope)
    address = address_of(socket.client)
    await socket.accept()
    try:
        hub.limits.admit(address)
    except Refusal as refusal:
        if kind is Session:
            wire.write(error_frame(None, refusal))
        wire.hang_up(TRY_LATER, refusal.message)
        return
    try:
        session = (
            Session(hub, wire, address, _cookies(socket))
            if kind is Session
            else LegacySession(hub, wire, address)
        )
        # A task of its own: else each wake-up passes through every middleware's frame.
        await asyncio.create_task(session.run())
    finally:
        hub.limits.release(address)
        wire.hang_up()


def _cookies(socket: WebSocket) -> dict[str, str]:
    """Only those that come with an Origin, since that has been checked."""
    return socket.cookies if "origin" in socket.headers else {}


def _is_our_origin(socket: WebSocket, hub: Hub) -> bool:
    """Programs send no Origin. A page must be our own: at this Host, or at a public address."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    ours = (f"//{socket.headers.get('host', '')}", hub.settings.public_url, hub.tunnel_url)
    return _site(origin) in {_site(url) for url in ours if url} - {None}


def _site(url: str) -> tuple[str, int | None] | None:
    try:
        parts = urlsplit(url)
        port = None if parts.port in (80, 443) else parts.port
    except ValueError:
        return None
    return (parts.hostname, port) if parts.hostname else None
