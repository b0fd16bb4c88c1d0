"""A `ClubView`, put together around the stored summary so that it isn't parsed."""

from collections.abc import Sequence

from pydantic_core import to_json

from farkle.protocol.club_views import ClubTable
from farkle.protocol.encoding import encode_all


def view_json(summary: bytes, tables: Sequence[ClubTable], you: str | None) -> bytes:
    parts = summary[:-1], encode_all(tables), to_json([table.room for table in tables])
    return with_you(b'%s,"at_tables":%s,"tables":%s}' % parts, you)


def with_you(view: bytes, you: str | None) -> bytes:
    return b'%s,"you":%s}' % (view[:-1], to_json(you)) if you else view
