"""A `ClubView`, put together around the stored summary so that it isn't parsed."""

from collections.abc import Sequence

from pydantic_core import to_json

from farkle.protocol.club_views import ClubTable
from farkle.protocol.encoding import encode_all


def view_json(summary: bytes, tables: Sequence[ClubTable], you: str | None) -> bytes:
    rest = {"tables": [table.room for table in tables]} | ({"you": you} if you else {})
    return b'%s,"at_tables":%s,%s' % (summary[:-1], encode_all(tables), to_json(rest)[1:])
