"""Who is asking over HTTP, and from what kind of device."""

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from farkle.rules import Refusal
from farkle.store import Store
from farkle.store.players import tokens

TAKES_TOKEN = Depends(HTTPBearer(scheme_name="token", auto_error=False))
"""Marks a route, in OpenAPI, as one that `bearer_of` guards."""

# The first match counts: most browsers also claim to be Chrome and Safari, and Android is a Linux.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "ChromeOS",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def device_label(request: Request) -> str:
    """As "Firefox/Android", or empty. Only these fixed words are stored, never the header."""
    agent = request.headers.get("user-agent", "")
    words = [
        next((word for sign, word in known.items() if sign in agent), "")
        for known in (_BROWSERS, _SYSTEMS)
    ]
    return "/".join(words) if any(words) else ""


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not (token := token.strip()):
        raise Refusal("Send your token as 'Authorization: Bearer TOKEN'.", "unknown_token")
    return token


async def asker_of(store: Store, request: Request) -> str | None:
    """For a route that anyone may read. A socket would make a newcomer of an unknown token too."""
    try:
        return (await bearer_of(store, request)).player
    except Refusal:
        return None


async def bearer_of(store: Store, request: Request) -> tokens.Identity:
    token = bearer_token(request)
    if identity := await tokens.look_up(store, token, device_label(request)):
        return identity
    if await tokens.was_signed_out(store, token):
        raise Refusal("This device has been signed out.", "signed_out")
    raise Refusal("The tavern doesn't know this token. It may have expired.", "unknown_token")
