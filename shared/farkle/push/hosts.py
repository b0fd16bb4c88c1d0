"""A browser supplies the address that the tavern posts to, so only listed hosts are taken."""

import re
from fnmatch import fnmatchcase

BROWSERS_OWN = (
    "fcm.googleapis.com,android.googleapis.com,jmt17.google.com,"
    "updates.push.services.mozilla.com,*.notify.windows.com,*.push.apple.com"
)

_HOST = r"(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[::1\])(?::[0-9]{1,5})?"
_ENTRY = re.compile(rf"(?:\*\.)?{_HOST}")
# Narrower than a URL may be, so that no library can read another host in it than we do.
_ENDPOINT = re.compile(rf"(https?)://({_HOST})(?:/[!-~]*)?", re.IGNORECASE | re.ASCII)
_LOOPBACK = re.compile(r"(?:localhost|127(?:\.[0-9]+){3}|\[::1\]):[0-9]+")


def tidy_hosts(typed: str) -> str:
    entries = [entry.strip().lower() for entry in typed.split(",") if entry.strip()]
    if not all(map(_ENTRY.fullmatch, entries)):
        raise ValueError("must list hosts with commas, such as push.example.org,*.example.net:8443")
    return ",".join(entries)


def is_allowed(endpoint: str, hosts: str) -> bool:
    """An entry without a port means HTTPS's own. Only loopback may do without HTTPS."""
    parts = _ENDPOINT.fullmatch(endpoint)
    if parts is None:
        return False
    scheme, host = parts[1].lower(), parts[2].lower()
    if scheme == "http":
        return host in hosts.split(",") and _LOOPBACK.fullmatch(host) is not None
    host, *entries = (each.removesuffix(":443") for each in (host, *hosts.split(",")))
    return any(host == each or (each[:1] == "*" and fnmatchcase(host, each)) for each in entries)
