"""Letting a request in, and reading its body."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request

from farkle.rules import Refusal
from farkle_gateway import limits
from farkle_gateway.hub import Hub
from farkle_gateway.parsing import read_json
from farkle_gateway.routing.retry import answer_deadline

Digits = Annotated[str, Query(json_schema_extra={"pattern": "^[0-9]{0,9}$"})]
"""A number in a query. `whole_number` checks it, so that the refusal is in plain words."""


def whole_number(typed: str, field: str) -> int:
    if not (typed.isdecimal() and len(typed) < 10):
        raise Refusal(f"'{field}' is a whole number.", "bad_message")
    return int(typed)


async def read_body(request: Request, most_bytes: int) -> bytes | None:
    """None if it is longer than `most_bytes`. The rest is then left unread."""
    if int(request.headers.get("content-length", 0)) > most_bytes:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            return None
    return bytes(body)


async def admit_lookup(hub: Hub, request: Request) -> float:
    """Counts the request against its address, waits for Redis, and gives the deadline."""
    hub.limits.spend(limits.LOOKUPS, limits.address_of(request.client))
    deadline = answer_deadline()
    await hub.reached(deadline)
    return deadline


class JsonBody:
    """Reads a small body strictly, whatever its content type, and refuses a bad one as `code`."""

    def __init__(self, shape: type, code: str, most_bytes: int) -> None:
        self.shape = shape
        self._most_bytes = most_bytes
        self._code = code

    async def __call__(self, request: Request) -> Any:
        return read_json(self.shape, await self._bytes_of(request), self._code)

    async def _bytes_of(self, request: Request) -> bytes:
        if (body := await read_body(request, self._most_bytes)) is None:
            raise Refusal(f"A question has at most {self._most_bytes} bytes.", self._code)
        return body


class UnreadBody(JsonBody):
    """Gives the bytes of a body that is too large to parse between two moves."""

    async def __call__(self, request: Request) -> bytes:
        return await self._bytes_of(request)


def json_body(shape: type, code: str = "bad_message", most_bytes: int = limits.FRAME_BYTES) -> Any:
    """For a route's parameter, as in `asked: Annotated[TvQuestion, json_body(TvQuestion)]`."""
    return Depends(JsonBody(shape, code, most_bytes))
