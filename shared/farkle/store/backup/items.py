"""Which keys a backup holds, and in what form."""

from typing import NamedTuple

from farkle.store.data.keys import declaration_of
from farkle.store.redis.connection import Command

WRITES = {"string": "SET", "hash": "HSET", "list": "RPUSH", "zset": "ZADD"}


class Item(NamedTuple):
    """A key by its contents, not by DUMP, so that any Redis or Valkey can take it back.

    A large key comes as several items in a row.
    """

    key: str
    kind: str
    ttl_ms: int
    """0 for none."""
    values: list[bytes]
    """The arguments of the command that writes it."""

    @property
    def fields(self) -> dict[bytes, bytes]:
        """Of a hash."""
        return dict(zip(self.values[::2], self.values[1::2], strict=False))

    def write_to(self, key: str) -> Command:
        return (WRITES[self.kind], key, *self.values)


def saved_as(key: str) -> str | None:
    """The key's type in Redis, or None if a backup leaves it out."""
    declared = declaration_of(key)
    return declared.backed_up_as if declared else None
