"""Starts a gateway: uvicorn, on the service's own event loop."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Iterator

import uvicorn

from farkle.polling import next_poll
from farkle.service import Service, run_service
from farkle.settings import Settings
from farkle_gateway.app import create_app
from farkle_gateway.http.invitations import tell_of_new_networks
from farkle_gateway.hub import Hub
from farkle_gateway.limits import FATAL_FRAME_BYTES
from farkle_gateway.sockets.wire import Wire

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    ("Content-Security-Policy", CONTENT_SECURITY_POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
]
_DRAIN_S = 6
_WAITING_CONNECTIONS = 2048


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stopping: asyncio.Event) -> None:
        super().__init__(config)
        self._stopping = stopping

    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second, to see whether it should stop."""
        while not self._stopping.is_set():
            await self.on_tick(0)  # renews the Date header
            await next_poll(1, or_when=self._stopping)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the service has its own handlers, and cleans up after the server has stopped


def run(settings: Settings) -> None:
    _allow_many_sockets()
    run_service("gateway", settings, _serve)


async def _serve(service: Service) -> None:
    settings = service.store.settings
    hub = Hub(service)
    config = uvicorn.Config(
        create_app(hub),
        ws=Wire,
        ws_max_size=FATAL_FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=25,
        ws_ping_timeout=15,
        forwarded_allow_ips=settings.trusted_proxies,
        headers=_HEADERS,
        server_header=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        backlog=_WAITING_CONNECTIONS,
        timeout_graceful_shutdown=_DRAIN_S,
    )
    server, listener = _Server(config, service.stopping), _listen(settings.host, settings.port)
    service.in_background(hub.start())
    service.in_background(tell_of_new_networks(hub))
    await server.serve([listener])
    hub.errands.close()
    if hub.background_tasks:
        await asyncio.wait(hub.background_tasks, timeout=1)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise OSError(f"Can't listen on {host} port {port}: {reason}.") from None


def _allow_many_sockets() -> None:
    """The usual soft limit of 1024 open files is far below FARKLE_MAX_CONNECTIONS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            most = 65_536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
