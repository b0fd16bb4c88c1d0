"""Answers in JSON, and the HTTP status of each refusal."""

import gzip
from typing import Any, Generic, TypeVar

from fastapi import Request, Response

from farkle.protocol.encoding import encode
from farkle.protocol.http import Problem
from farkle.rules import Refusal

Body = TypeVar("Body")

_WORTH_COMPRESSING = 4096
_STATUS = {
    "signed_out": 401,
    "unknown_token": 401,
    "forbidden": 403,
    "sealed": 403,
    "not_found": 404,
    "no_such_club": 404,
    "no_such_game": 404,
    "no_such_member": 404,
    "no_such_room": 404,
    "wrong_method": 405,
    "file_too_large": 413,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}


class Json(Response, Generic[Body]):
    """A route that returns `Json[Tables]` is held to that by mypy, and described so in OpenAPI."""

    media_type = "application/json"

    def __class_getitem__(cls, shape: Any) -> type:
        # A real subclass, since FastAPI would take any other annotation for a model to validate.
        return type(cls.__name__, (cls,), {"shape": shape})


def json_response(body: Body | bytes, status: int = 200) -> Json[Body]:
    """Bytes are a body that has been encoded already."""
    content = body if isinstance(body, bytes) else encode(body)
    return Json(content, status, {"Cache-Control": "no-store"})


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def compressed_json(request: Request, body: Body | bytes) -> Json[Body]:
    content = body if isinstance(body, bytes) else encode(body)
    if len(content) < _WORTH_COMPRESSING or not accepts_gzip(request):
        return json_response(content)
    response: Json[Body] = json_response(gzip.compress(content, 3, mtime=0))
    response.headers["Content-Encoding"] = "gzip"
    return response


def problem(refusal: Refusal) -> Json[Problem]:
    body = Problem(code=refusal.code, message=refusal.message, why=refusal.why)
    return json_response(body, _STATUS.get(refusal.code, 400))
