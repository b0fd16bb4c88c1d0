"""Dataclasses as stored JSON, such that a version never drops what a later one wrote.

A dataclass with an `unknown` field carries the fields that this version lacks, and writes them
back. An unknown field anywhere else, such as a rule, can't safely be ignored: that is `TooNew`.
"""

from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from farkle.protocol.encoding import adapter_for

_T = TypeVar("_T")
_UNKNOWN = "unknown"


class TooNew(ValueError):
    """Only a later version can make sense of this."""


def to_document(value: object, shape: type) -> bytes:
    json = adapter_for(shape).serializer.to_json(value, exclude_defaults=True)
    return to_json(_flattened(from_json(json))) if b'"unknown":' in json else json


def from_document(json: bytes, shape: type[_T]) -> _T:
    """Raises `TooNew`, or a plain ValueError if this is not even JSON."""
    adapter: TypeAdapter[_T] = adapter_for(cast(Any, shape))
    try:
        return adapter.validate_json(json, extra="forbid")
    except ValidationError as error:
        document = from_json(json)
        for fault in error.errors():
            if fault["type"] == "unexpected_keyword_argument":
                _put_aside(document, fault["loc"])
    try:
        return adapter.validate_json(to_json(document), extra="forbid")
    except ValidationError as error:
        # Only the place is named, since the error itself quotes its input, which holds the seed.
        raise TooNew(f"can't read {'.'.join(map(str, error.errors()[0]['loc']))}") from None


def _put_aside(document: Any, path: tuple[int | str, ...]) -> None:
    *parents, field = path
    for step in parents:
        document = document[step]
    document.setdefault(_UNKNOWN, {})[field] = document.pop(field)


def _flattened(value: Any) -> Any:
    if isinstance(value, list):
        return [_flattened(each) for each in value]
    if isinstance(value, dict):
        unknown = value.pop(_UNKNOWN) if isinstance(value.get(_UNKNOWN), dict) else {}
        return unknown | {name: _flattened(each) for name, each in value.items()}
    return value
