"""The protocol's values as JSON."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import to_json

_T = TypeVar("_T")


def encode(value: object) -> bytes:
    """Any of the protocol's dataclasses, without the fields that are None."""
    kind: type = type(value)
    return adapter_for(kind).serializer.to_json(value, exclude_none=True)


def encode_all(values: Iterable[object]) -> bytes:
    return b"[%s]" % b",".join(map(encode, values))


def decode(shape: type[_T], json: bytes | str) -> _T:
    """Raises pydantic's `ValidationError`."""
    adapter: TypeAdapter[_T] = adapter_for(cast(Any, shape))
    return adapter.validate_json(json)


def update_json(room: str, seq: int, cause: str | None, events: bytes, state: bytes) -> bytes:
    """Put together from parts, so that a stored state is never serialised twice."""
    return b"%s%s}" % (update_head(room, seq, cause, events), state)


def update_head(room: str, seq: int, cause: str | None, events: bytes) -> bytes:
    """An update up to where its state goes."""
    fields = (room.encode(), seq, to_json(cause), events)
    return b'{"type":"update","room":"%s","seq":%d,"cause":%s,"events":%s,"state":' % fields


@cache
def adapter_for(shape: Any) -> TypeAdapter[Any]:
    """Built when first needed, since a large one takes half a megabyte in every service."""
    return TypeAdapter(shape)
