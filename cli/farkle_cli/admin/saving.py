"""Writes a backup to a file or a pipe."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path
from typing import IO

from farkle.settings import Settings
from farkle.store import Store
from farkle.store.backup.dumping import dump
from farkle_cli.admin.archive import write_archive
from farkle_cli.failure import Failure
from farkle_cli.host.storage.disk import means_full
from farkle_cli.stores import with_store

PIPE = Path("-")
DRAFT_PREFIX = ".farkle-"


def save(tavern: Settings, file: Path, force: bool = False, number: int = 0) -> int:
    """Returns how many keys were saved. `number` is an automatic backup's place in its folder."""

    async def write(store: Store, output: IO[bytes]) -> int:
        async with aclosing(dump(store)) as items:
            return await write_archive(items, output, number)

    try:
        with _writing(file, force) as output:
            return with_store(tavern, lambda store: write(store, output))
    except OSError as error:
        reason = "the disk is full" if means_full(error) else str(error.strerror).lower()
        raise Failure(f"Cannot write {file}: {reason}.") from None


@contextmanager
def _writing(file: Path, force: bool) -> Iterator[IO[bytes]]:
    """The file appears whole or not at all, and only its owner can read it: it holds dice seeds."""
    if file == PIPE:
        if sys.stdout.isatty():
            raise Failure("A backup is not for a terminal: redirect it (under Compose, with -T).")
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    if file.exists() and not file.is_file():
        raise Failure(f"{file} is not a plain file; use - to write to a pipe.")
    if file.exists() and not force:
        raise Failure(f"{file} exists: pick another name, or add --force to overwrite it.")
    descriptor, draft = tempfile.mkstemp(dir=file.parent, prefix=DRAFT_PREFIX)
    try:
        with open(descriptor, "wb") as output:
            yield output
            output.flush()
            os.fsync(descriptor)
        os.replace(draft, file)
    finally:
        Path(draft).unlink(missing_ok=True)
