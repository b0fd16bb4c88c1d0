"""Letting a request in, and reading its body."""

import time
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from pydantic import TypeAdapter

from farkle.rules import Refusal
from farkle.timeouts import TIMEOUTS
from farkle_gateway import limits
from farkle_gateway.hub import Hub
from farkle_gateway.parsing import read_json

Digits = Annotated[str, Query(json_schema_extra={"pattern": "^[0-9]{0,9}$"})]
"""A number in a query. Its route checks it, so that the refusal is in plain words."""


async def admit_lookup(hub: Hub, request: Request) -> float:
    """Gives the request's deadline."""
    hub.limits.spend(limits.LOOKUPS, limits.address_of(request.client))
    deadline = time.monotonic() + TIMEOUTS.answer
    await hub.reached(deadline)
    return deadline


class JsonBody:
    """Reads a small body strictly, whatever its content type, and refuses a bad one as `code`."""

    def __init__(self, shape: type, code: str, most_bytes: int) -> None:
        self.shape = shape
        self._most_bytes = most_bytes
        self._adapter: TypeAdapter[Any] = TypeAdapter(shape)
        self._code = code

    async def __call__(self, request: Request) -> Any:
        return read_json(self._adapter, await self._bytes_of(request), self._code)

    async def _bytes_of(self, request: Request) -> bytes:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > self._most_bytes:
                raise Refusal(f"A question has at most {self._most_bytes} bytes.", self._code)
        return body


class UnreadBody(JsonBody):
    """Gives the bytes of a body that is too large to parse between two moves."""

    async def __call__(self, request: Request) -> bytes:
        return await self._bytes_of(request)


def json_body(shape: type, code: str = "bad_message", most_bytes: int = limits.FRAME_BYTES) -> Any:
    """For a route's parameter, as in `asked: Annotated[TvQuestion, json_body(TvQuestion)]`."""
    return Depends(JsonBody(shape, code, most_bytes))
