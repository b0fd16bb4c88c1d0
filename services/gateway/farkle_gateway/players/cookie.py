"""A copy of a browser's token, for when the browser has cleared what the page stored.

Only `hello` reads it, and only from a page of our own origin. No HTTP route does, so no other site
can make a browser act by it.
"""

from collections.abc import Mapping

from fastapi import Request, Response

from farkle.settings import DAY
from farkle.store import Store

_LONGEST_THAT_BROWSERS_ALLOW_S = int(400 * DAY)


def leave_cookie(store: Store, request: Request, response: Response, token: str) -> None:
    response.set_cookie(
        _name(store),
        token,
        max_age=_LONGEST_THAT_BROWSERS_ALLOW_S,
        path=None,  # so it is the route's folder, /api/v1, under whatever sub-path we are served
        secure=request.headers.get("origin", str(request.url)).startswith("https:"),
        httponly=True,
        samesite="strict",
    )


def token_in(store: Store, cookies: Mapping[str, str]) -> str | None:
    return cookies.get(_name(store))


def _name(store: Store) -> str:
    """Cookies ignore the port, so two taverns on one computer need two names."""
    return f"farkle_{store.keyed_hash('cookie')[:4].hex()}"
