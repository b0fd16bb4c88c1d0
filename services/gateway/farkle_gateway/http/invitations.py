"""Where guests can reach this server, for a host who has the page open at localhost."""

import ipaddress

from farkle import __version__
from farkle.network import in_container, lan_address
from farkle.polling import next_poll
from farkle.protocol.http import ServerInfo
from farkle.push.keys import public_key
from farkle_gateway.hub import Hub

_LOOK_S = 5


def server_info(hub: Hub) -> ServerInfo:
    settings = hub.settings
    info = ServerInfo(
        version=__version__,
        build=hub.page.build,
        passphrase=settings.passphrase is not None,
        invite="no_network",
        push_key=public_key(hub.store) if hub.store.shards else None,
    )
    if hub.tunnel_url:
        info.invite, info.invite_url = "tunnel", hub.tunnel_url
    elif settings.public_url:
        info.invite, info.invite_url = "public", settings.public_url
    elif _is_loopback(settings.host):
        info.invite = "loopback_only"
    elif in_container():
        info.invite = "container"
    elif host := lan_address() if settings.host in ("0.0.0.0", "::") else settings.host:
        host = f"[{host}]" if ":" in host else host
        info.invite, info.invite_url = "lan", f"http://{host}:{settings.port}"
    return info


async def tell_of_new_networks(hub: Hub) -> None:
    """A laptop may join the Wi-Fi only after its tavern has opened, and invitations must follow."""
    known = lan_address()
    while not _is_loopback(hub.settings.host):
        await next_poll(_LOOK_S)
        if (now := lan_address()) != known:
            known = now
            hub.sockets.tell_all("info")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
