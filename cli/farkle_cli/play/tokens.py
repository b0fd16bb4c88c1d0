"""Who you were at each server. A token is the key to a seat, so the file is private."""

import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_state_path
from pydantic import TypeAdapter

MOST_KEPT = 50


@dataclass(frozen=True, slots=True)
class Identity:
    server: str
    name: str
    token: str


_FILE = TypeAdapter(list[Identity])


def token_file() -> Path:
    return Path(os.environ.get("XDG_STATE_HOME") or user_state_path()) / "farkle-tavern/seats.json"


def recall(server: str | None = None, name: str | None = None) -> Identity | None:
    """The latest that matches."""
    for known in _read():
        if server in (None, known.server) and (name or known.name).lower() == known.name.lower():
            return known
    return None


def remember(identity: Identity) -> None:
    """Raises OSError if the file can't be written."""
    replaced = recall(identity.server, identity.name)
    others = [known for known in _read() if known != replaced]
    path = token_file()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent)
    with open(handle, "wb") as file:
        file.write(_FILE.dump_json([identity, *others][:MOST_KEPT], indent=1))
    os.replace(draft, path)


def _read() -> list[Identity]:
    with suppress(OSError, ValueError):
        return _FILE.validate_json(token_file().read_bytes())
    return []
