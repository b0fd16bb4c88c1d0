"""A Lua script. Every new connection loads them all, since a restart empties Redis's cache."""

import hashlib
from collections.abc import Sequence
from importlib.resources import files

from farkle.store.redis.connection import Arg, Command

SCRIPTS: list["Script"] = []


class Script:
    """Calling one gives the command that runs it. Making one adds it to `SCRIPTS`."""

    def __init__(self, name: str, uses: str | None = None) -> None:
        """`uses` names a file of functions. It goes after the first line, which may have flags."""
        first, rest = _source(name).split(b"\n", 1)
        self.source = b"\n".join([first, _source(uses), rest] if uses else [first, rest])
        self._sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()
        SCRIPTS.append(self)

    def __call__(self, keys: Sequence[str], *args: Arg) -> Command:
        return ("EVALSHA", self._sha, len(keys), *keys, *args)


def _source(name: str) -> bytes:
    return (files("farkle.store.redis") / "lua" / f"{name}.lua").read_bytes()
