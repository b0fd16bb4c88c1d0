"""The one HTTP client, for the server's routes."""

import asyncio
import time
from contextlib import suppress
from http.client import HTTPException
from typing import NoReturn, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from pydantic_core import from_json, to_json

from farkle.client.address import Address, is_local_host
from farkle.client.errors import Refused, Unreachable
from farkle.protocol.encoding import decode

Body = TypeVar("Body")

_HEADERS = {"Accept": "application/json", "ngrok-skip-browser-warning": "1"}
_SOLVER_SECONDS = 15
_FILE_SECONDS, _FILE_BYTES = 300, 2**31


async def fetch(address: Address, route: str, shape: type[Body]) -> Body:
    url = f"{address.server}/api/v1/{route}"
    try:
        return decode(shape, await asyncio.to_thread(get, url))
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(f"{url} could not be read.") from error


async def ask(
    address: Address,
    route: str,
    shape: type[Body],
    question: object = None,
    token: str | None = None,
) -> Body:
    """Like `fetch`, but posts any `question`, and raises the server's own reason as `Refused`."""
    url = f"{address.server}/api/v1/{route}"
    posted = None if question is None else to_json(question)
    try:
        answer = await asyncio.to_thread(get, url, _SOLVER_SECONDS, posted=posted, token=token)
        return decode(shape, answer)
    except (OSError, HTTPException, ValueError) as error:
        await _fail(url, error, 65_536)


async def transfer(
    address: Address, method: str, route: str, data: bytes | None, token: str | None
) -> bytes:
    """Like `ask`, for a file in either direction, which may take minutes."""
    url = f"{address.server}/api/v1/{route}"
    try:
        return await asyncio.to_thread(
            get, url, _FILE_SECONDS, _FILE_BYTES, posted=data, token=token, method=method
        )
    except (OSError, HTTPException, ValueError) as error:
        await _fail(url, error, _FILE_BYTES)


async def _fail(url: str, error: Exception, most_bytes: int) -> NoReturn:
    if isinstance(error, HTTPError):
        with suppress(OSError, HTTPException, ValueError, LookupError, TypeError):
            reason = from_json(await asyncio.to_thread(error.read, most_bytes))
            raise Refused(reason["code"], str(reason["message"])) from None
    raise Unreachable(f"{url} could not be read.") from error


def get(
    url: str,
    seconds: float = 3,
    most_bytes: int = 1_000_000,
    direct: bool = False,
    posted: bytes | None = None,
    token: str | None = None,
    method: str | None = None,
) -> bytes:
    """The body, cut off soon after `most_bytes`. Raises what `urllib` does.

    `seconds` is for each step. The whole body may take four times as long.
    A proxy from the environment is used, unless `direct` or the host is on the home network.
    """
    direct = direct or is_local_host(urlsplit(url).hostname or "")
    opener = build_opener(ProxyHandler({} if direct else None))
    headers = _HEADERS | ({"Content-Type": "application/json"} if posted else {})
    request = Request(url, posted, headers, method=method)
    if token:  # which must not follow a redirect to another server
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    with opener.open(request, timeout=seconds) as response:
        deadline, body = time.monotonic() + 4 * seconds, bytearray()
        while len(body) <= most_bytes and (chunk := response.read1(65_536)):
            if time.monotonic() > deadline:
                raise TimeoutError("the answer is coming too slowly")
            body += chunk
    return bytes(body)
