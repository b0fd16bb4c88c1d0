"""A set of keys' names in a temporary file, so that memory doesn't grow with their number."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from farkle.store.redis.errors import StoreError


class KeyNames:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE keys (name TEXT PRIMARY KEY) WITHOUT ROWID")

    def add(self, name: str) -> bool:
        """False if it was there already."""
        return bool(
            self._database.execute("INSERT OR IGNORE INTO keys VALUES (?)", [name]).rowcount
        )

    def pages(self, size: int) -> Iterator[list[str]]:
        rows = self._database.execute("SELECT name FROM keys")
        while page := rows.fetchmany(size):
            yield [name for (name,) in page]


@contextmanager
def key_names() -> Iterator[KeyNames]:
    try:
        with closing(sqlite3.connect("")) as database:
            yield KeyNames(database)
    except sqlite3.OperationalError as error:
        raise StoreError(f"Cannot write a temporary file: {error}.") from None
