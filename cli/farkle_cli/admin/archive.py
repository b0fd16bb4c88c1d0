"""The backup file: gzipped lines of JSON. A header, one line a key, and the count of the keys.

gzip's checksum finds a damaged file, and the count one whose writer stopped early.
"""

import gzip
import json
import zlib
from collections.abc import AsyncIterable
from datetime import UTC, datetime
from typing import IO, Annotated, Any

from pydantic import Field, TypeAdapter

from farkle import __version__
from farkle.store.backup.items import Item
from farkle_cli.failure import Failure

KIND = "farkle-tavern backup"
FORMAT = 1
_LONGEST_HEADER = 4096
_ROW: TypeAdapter[tuple[str, str, int, list[str]]] = TypeAdapter(
    tuple[str, str, Annotated[int, Field(ge=0, lt=2**62)], list[str]]
)
_UNREADABLE = (ValueError, RecursionError, EOFError, gzip.BadGzipFile, zlib.error)
_BYTES_AS_TEXT = "latin-1"  # every byte is one character, so any value survives


async def write_archive(items: AsyncIterable[Item], file: IO[bytes], number: int = 0) -> int:
    """Returns the number of keys."""
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as archive:
        made_at = datetime.now(UTC).isoformat(timespec="seconds")
        header = {"kind": KIND, "format": FORMAT, "by": __version__, "at": made_at}
        archive.write(_line(header | {"number": number}))
        count = 0
        async for key, kind, ttl_ms, values in items:
            texts = [value.decode(_BYTES_AS_TEXT) for value in values]
            archive.write(_line([key, kind, ttl_ms, texts]))
            count += 1
        archive.write(_line({"keys": count}))
    return count


def read_archive(file: IO[bytes], name: str) -> list[Item]:
    """The whole of it, or a Failure."""
    with gzip.GzipFile("", "rb", fileobj=file) as archive:
        _check_header(archive, name)
        items: list[Item] = []
        try:
            while isinstance(row := json.loads(archive.readline()), list):
                key, kind, ttl_ms, texts = _ROW.validate_python(row)
                items.append(Item(key, kind, ttl_ms, [t.encode(_BYTES_AS_TEXT) for t in texts]))
            # Reading to the end is what makes gzip compare its checksum.
            if row == {"keys": len(items)} and not archive.read().strip():
                return items
        except _UNREADABLE:
            pass
    line = len(items) + 2
    raise Failure(f"{name} is damaged, edited or cut short at line {line}; nothing was restored.")


def _check_header(archive: gzip.GzipFile, name: str) -> None:
    try:
        header = json.loads(archive.readline(_LONGEST_HEADER))
    except _UNREADABLE:
        header = None
    match header:
        case {"kind": kind, "format": int(version)} if kind == KIND:
            if version > FORMAT:
                raise Failure(f"{name} was made by a newer Farkle Tavern; upgrade to restore it.")
        case _:
            raise Failure(f"{name} is not a Farkle Tavern backup, or is damaged or unzipped.")


def _line(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
