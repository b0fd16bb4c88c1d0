"""`farkle tunnel`: picks a tunnel service, and keeps a tunnel to the gateway open."""

import asyncio
import os
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

from farkle.settings import Settings
from farkle.store import Store
from farkle_cli.failure import HOPELESS, Failure
from farkle_cli.host.connect import running_tavern
from farkle_cli.host.ports import local_address
from farkle_cli.host.tunnels import cloudflare, ngrok
from farkle_cli.host.tunnels.link import GuestLink, report_no_tunnel
from farkle_cli.options import Data, read_settings
from farkle_cli.stores import with_store

Service = Callable[[GuestLink], Coroutine[None, None, None]]
"""Runs until it is cancelled, and tells the link whenever the tunnel opens or is lost."""

Host = Annotated[str | None, typer.Option(help="The gateway's address.", show_default="this one")]
Port = Annotated[int | None, typer.Option(help="The gateway's port.", show_default="8765")]
Follow = Annotated[
    str | None,
    typer.Option(
        metavar="HOST:PORT",
        help="Open none, but hand out the link of the cloudflared with this metrics address.",
    ),
]


def tunnel(host: Host = None, port: Port = None, data: Data = None, follow: Follow = None) -> None:
    """Open a tunnel to a running tavern: Cloudflare's, or ngrok's if NGROK_AUTHTOKEN is set."""
    settings = read_settings(host=host, port=port, data=data)
    try:
        service = _choose_service(settings, follow)
    except Failure as failure:
        report_no_tunnel(str(failure))
        raise typer.Exit(HOPELESS) from None
    with suppress(asyncio.CancelledError):
        with_store(running_tavern(settings), partial(_serve, service))


def _choose_service(settings: Settings, follow: str | None) -> Service:
    if follow:
        return partial(cloudflare.follow, cloudflare.metrics_address(follow))
    # On `::` the gateway takes IPv4 too, which works even where IPv6 has no loopback.
    gateway = local_address("0.0.0.0" if settings.host == "::" else settings.host, settings.port)
    if token := os.environ.get("NGROK_AUTHTOKEN", "").strip():
        return partial(ngrok.keep_open, ngrok.load_sdk(), token, gateway)
    return partial(cloudflare.keep_open, cloudflare.find_program(), gateway)


async def _serve(service: Service, store: Store) -> None:
    link = GuestLink(store)
    tasks = [asyncio.create_task(service(link)), asyncio.create_task(link.keep_announcing())]
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, tasks[0].cancel)
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await link.withdraw()
