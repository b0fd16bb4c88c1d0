"""What an engine and its solver say to each other. Both are ours, so messages are pickled."""

import pickle
from typing import NamedTuple

HEADER_BYTES = 4


class Question(NamedTuple):
    topic: str
    body: bytes


class Answer(NamedTuple):
    body: bytes
    refusal: str | None = None
    """A refusal's label. The body is then its sentence."""


class TableWanted(NamedTuple):
    """Sent in the middle of a question, which goes on when `TableFound` comes back."""

    name: str
    recipe: bytes
    """The body of the `solve` question that makes this table."""
    entries: int


class TableFound(NamedTuple):
    table: bytes | None = None
    coming: bool = False


def frame(message: Question | Answer | TableWanted | TableFound) -> bytes:
    content = pickle.dumps(message)
    return len(content).to_bytes(HEADER_BYTES) + content
