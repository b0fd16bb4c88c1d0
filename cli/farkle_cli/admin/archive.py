"""The backup file: gzipped lines of JSON. A header, one line an item, and the count of those.

gzip's checksum finds a damaged file, and the count one whose writer stopped early.
"""

import gzip
import json
import zlib
from collections.abc import AsyncIterable, Iterator
from datetime import UTC, datetime
from typing import IO, Annotated, Any

from pydantic import Field, TypeAdapter

from farkle import __version__
from farkle.store.backup.items import Item
from farkle_cli.failure import Failure

KIND = "farkle-tavern backup"
FORMAT = 3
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
        lines, keys, last = 0, 0, ""
        async for key, kind, ttl_ms, values in items:
            texts = [value.decode(_BYTES_AS_TEXT) for value in values]
            archive.write(_line([key, kind, ttl_ms, texts]))
            lines, keys, last = lines + 1, keys + (key != last), key
        archive.write(_line({"items": lines}))
    return keys


def read_archive(file: IO[bytes], name: str) -> Iterator[Item]:
    """A Failure may come as late as after the last item."""
    with gzip.GzipFile("", "rb", fileobj=file) as archive:
        _check_header(archive, name)
        count = 0
        try:
            while isinstance(row := json.loads(archive.readline()), list):
                key, kind, ttl_ms, texts = _ROW.validate_python(row)
                yield Item(key, kind, ttl_ms, [text.encode(_BYTES_AS_TEXT) for text in texts])
                count += 1
            # Reading to the end is what makes gzip compare its checksum.
            if row in ({"items": count}, {"keys": count}) and not any(map(bytes.strip, archive)):
                return
        except _UNREADABLE:
            pass
    line = count + 2
    raise Failure(f"{name} is damaged, edited or cut short at line {line}; nothing was restored.")


class Archive:
    """A file's items, read afresh each time that they are gone through."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name

    def __iter__(self) -> Iterator[Item]:
        self._file.seek(0)
        return read_archive(self._file, self._name)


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
