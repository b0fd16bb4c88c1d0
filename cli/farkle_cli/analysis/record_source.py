"""Gets the bytes of a game's record from a file, a link or standard input."""

import json
import os
import re
import sys
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

from farkle.client.address import is_local_host
from farkle.client.web import get
from farkle.text import tidy
from farkle_cli.failure import Failure

MOST_BYTES = 16_000_000
_SECONDS = 15
_GAME_PATH = re.compile(r"(.*?)/(?:g/([^/]+)|api/v1/games/([^/]+)(?:/review)?)/*")
_BARE_LINK = re.compile(r"(\[[\w:]+\]|[\w.-]+(?=:\d)|localhost|[\w-]+(\.[\w-]+)+)(:\d+)?/")


def read_source(source: str) -> bytes:
    link = source.strip().strip("<>")
    if source == "-":
        data = sys.stdin.buffer.read(MOST_BYTES + 1)
    elif not os.path.exists(source) and ("://" in link or _is_bare_link(link)):
        data = _fetch(record_address(link))
    else:
        data = _read_file(source)
    if len(data) > MOST_BYTES:
        raise Failure(f"That is over {MOST_BYTES // 10**6} MB, far more than any game's record.")
    return data


def record_address(link: str) -> str:
    """The record's address, given it or the game's page. A server may live under any path."""
    try:
        parts = urlsplit(link if "://" in link else f"//{link}")
        plain = parts.port is not None or is_local_host(parts.hostname or "")
    except ValueError as error:
        raise Failure(f"That link is malformed: {tidy(str(error))}.") from None
    if parts.scheme not in ("", "http", "https") or not parts.hostname:
        raise Failure("A game's link starts with http:// or https:// and the name of a host.")
    # A chat may leave a full stop or a bracket on a link.
    if not (found := _GAME_PATH.fullmatch(re.sub(r"\W+$", "", parts.path))):
        raise Failure("That is not the link of a finished game, which ends in /g/ and an id.")
    path = quote(f"{found[1]}/api/v1/games/{found[2] or found[3]}", safe="/%", errors="replace")
    return f"{parts.scheme or ('http' if plain else 'https')}://{parts.netloc}{path}"


def _is_bare_link(text: str) -> bool:
    return bool(_BARE_LINK.match(text) and _GAME_PATH.fullmatch(text))


def _read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Failure(f"Can't read {path!r}: {error.strerror}.") from None


def _fetch(address: str) -> bytes:
    try:
        return get(address, _SECONDS, MOST_BYTES)
    except HTTPError as error:
        raise Failure(f"The server answers {error.code}: {_complaint(error)}") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        why = getattr(cause, "strerror", None) or str(cause)
        raise Failure(f"Can't fetch {tidy(address)}: {tidy(why[:200])}.") from None


def _complaint(error: HTTPError) -> str:
    with suppress(OSError, HTTPException, ValueError, LookupError, TypeError, RecursionError):
        return tidy(str(json.loads(error.read(2000))["message"]))
    return f"{tidy(str(error.reason)[:200])}."
