"""A client's frame is parsed once, here."""

from typing import Any, TypeVar, cast

from pydantic import ValidationError
from pydantic_core import from_json

from farkle.protocol.commands import CLIENT_FRAME, ClientFrame
from farkle.protocol.encoding import adapter_for
from farkle.protocol.frames import Move
from farkle.protocol.internal import AddedMove
from farkle.rules import Refusal
from farkle.text import tidy
from farkle_gateway.limits import FRAME_BYTES

_LONGEST_ID = 128
_T = TypeVar("_T")


def parse(data: bytes | None) -> ClientFrame | AddedMove:
    if data is None:
        raise Refusal("Send JSON in a text frame, not a binary one.", "bad_message")
    if len(data) > FRAME_BYTES:
        raise Refusal(f"A frame has at most {FRAME_BYTES} bytes.", "bad_message")
    try:
        return CLIENT_FRAME.validator.validate_json(data)  # type: ignore[no-any-return]
    except ValidationError as error:
        if error.errors()[0]["type"] == "union_tag_invalid" and (move := _added_move(data)):
            return move
        raise Refusal(explain(error, skip=1), "bad_message") from None


def _added_move(data: bytes) -> AddedMove | None:
    """A type that we don't know, with a `step`, may be a move of a game that the engine knows."""
    try:
        move = Move.model_validate_json(data)
    except ValidationError:
        return None
    return AddedMove(id=move.id, step=move.step, name=move.type, frame=data.decode())


def read_json(shape: type[_T], body: bytes, code: str) -> _T:
    try:
        return cast(_T, adapter_for(cast(Any, shape)).validate_json(body, strict=True))
    except ValidationError as error:
        raise Refusal(explain(error), code) from None


def explain(error: ValidationError, skip: int = 0) -> str:
    """Names the first thing that is wrong, without repeating the input."""
    first = error.errors(include_input=False)[0]
    if first["type"] == "union_tag_invalid":
        return "There is no message of that 'type'."
    if first["type"] == "union_tag_not_found":
        return "A message needs a 'type'."
    field = tidy(".".join(map(str, first["loc"][skip:])))[:80]
    return f"'{field}': {first['msg']}." if field else f"{first['msg']}."


def readable_id(data: bytes | None) -> str | None:
    """The id of a frame that was refused, if it has one."""
    try:
        frame = from_json(data or b"")
    except ValueError:
        return None
    found = frame.get("id") if isinstance(frame, dict) else None
    return found if isinstance(found, str) and 0 < len(found) <= _LONGEST_ID else None
