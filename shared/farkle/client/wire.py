"""Frames to text and back."""

from functools import reduce
from operator import getitem

from pydantic import ValidationError
from pydantic_core import from_json

from farkle.protocol.frames import Frame
from farkle.protocol.messages import SERVER_MESSAGE, ServerMessage


def encode(frame: Frame) -> str:
    return frame.model_dump_json(exclude_none=True)


def decode(text: str | bytes) -> ServerMessage | None:
    """Leaves out the messages and events of a later version. Raises ValueError on nonsense."""
    try:
        return SERVER_MESSAGE.validate_json(text)
    except ValidationError as error:
        unknown = {fault["loc"] for fault in error.errors() if fault["type"] == "union_tag_invalid"}
        if not unknown:
            raise
    if () in unknown:
        return None
    message = from_json(text)
    for _, *path, place in sorted(unknown, reverse=True):  # the last first, so that places hold
        del reduce(getitem, path, message)[place]
    return SERVER_MESSAGE.validate_python(message)
