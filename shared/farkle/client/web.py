"""The server's HTTP routes."""

import asyncio
from http.client import HTTPException
from typing import TypeVar
from urllib.request import ProxyHandler, Request, build_opener

from pydantic import TypeAdapter

from farkle.client.address import Address
from farkle.client.errors import Unreachable

Body = TypeVar("Body")


async def fetch(address: Address, route: str, shape: type[Body]) -> Body:
    url = f"{address.server}/api/v1/{route}"
    try:
        return TypeAdapter(shape).validate_json(await asyncio.to_thread(_get, address, url))
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(f"{url} could not be read.") from error


def _get(address: Address, url: str) -> bytes:
    opener = build_opener(ProxyHandler({} if address.is_local else None))
    request = Request(url, headers={"ngrok-skip-browser-warning": "1"})
    with opener.open(request, timeout=3) as response:
        return bytes(response.read())
