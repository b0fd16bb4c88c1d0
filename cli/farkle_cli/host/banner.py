"""What the host reads once the tavern is open: the links, a QR code, and what to check."""

import platform
import sys
from contextlib import suppress
from io import StringIO
from pathlib import Path

import segno

from farkle.network import in_container, lan_address
from farkle.settings import Settings
from farkle_cli.host.ports import listens_everywhere, local_address

_LOOPBACK = ("127.", "localhost", "::1")
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def say(text: str) -> None:
    # The terminal may have closed, and the tavern must still stop in order.
    with suppress(OSError):
        print(text, flush=True)


def own_link(settings: Settings) -> str:
    host, port = settings.host, settings.port
    here = f"localhost:{port}" if listens_everywhere(host) else local_address(host, port)
    return f"http://{here}"


def welcome(settings: Settings, data: Path | None) -> str:
    home = home_link(settings)
    lines = ["", "Farkle Tavern is open.", "", f"  On this computer:     {own_link(settings)}"]
    if home:
        lines.append(f"  On the home network:  {home}")
    if settings.public_url:
        lines.append(f"  From anywhere:        {settings.public_url}")
    if link := guests_link(settings):
        lines += ["", qr_code(link)]
    lines += ["", *connection_tips(settings, home), ""]
    lines.append("To let a player back in from a new device, run `farkle innkeeper`.")
    if data:
        lines.append(f"Games are kept in {data}.")
    return "\n".join([*lines, "Press Ctrl-C to stop; games go on from there at the next start."])


def qr_code(link: str) -> str:
    """Nothing, where the terminal cannot show block characters."""
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return ""
    drawing = StringIO()
    segno.make_qr(link, error="l").terminal(drawing, compact=True, border=2)
    # Blocks are the light squares, so a light terminal would show a negative.
    before, after = (_WHITE_ON_BLACK, _PLAIN) if sys.stdout.isatty() else ("", "")
    return "\n".join(f"  {before}{row}{after}" for row in drawing.getvalue().splitlines())


def guests_link(settings: Settings) -> str | None:
    return settings.public_url or home_link(settings)


def home_link(settings: Settings) -> str | None:
    if settings.host.startswith(_LOOPBACK):
        return None
    if not listens_everywhere(settings.host):
        return f"http://{local_address(settings.host, settings.port)}"
    address = None if in_container() else lan_address()
    return address and f"http://{address}:{settings.port}"


def connection_tips(settings: Settings, home: str | None) -> list[str]:
    if home:
        wsl = "this is WSL" if "microsoft" in platform.release().lower() else "under WSL"
        return [
            "If a phone cannot open the home network's link:",
            "  - put it on the same Wi-Fi, not on a guest network, mobile data or a VPN;",
            f"  - let TCP port {settings.port} through this computer's firewall;",
            f"  - {wsl}: turn on mirrored networking (networkingMode=mirrored in .wslconfig);",
            "  - or go round all that with `farkle up --tunnel`.",
        ]
    if settings.tunnel:
        return ["The tunnel's link for guests follows."]
    if settings.public_url:
        return ["Guests come by the public address."]
    if settings.host.startswith(_LOOPBACK):
        return ["Only this computer can join. For guests, use --host 0.0.0.0 or --tunnel."]
    if in_container():
        return ["This is a container: set FARKLE_PUBLIC_URL to the address that guests can reach."]
    return ["This computer is on no network, so there is no link for guests."]
