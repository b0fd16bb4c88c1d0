"""What an engine and its solver say to each other."""

from typing import NamedTuple

TOO_COSTLY = "too_costly"
"""The refusal of a question that has spent its budget, and was not to be estimated."""


class Budget(NamedTuple):
    """For a hint or a bot's move, which rules and dice can make very slow."""

    cpu_s: float
    until: float
    """By `time.monotonic`, which all of a machine's processes share."""
    then_estimate: bool


class Question(NamedTuple):
    topic: str
    body: bytes
    budget: Budget | None = None


class Answer(NamedTuple):
    body: bytes
    refusal: str | None = None
    """A refusal's label. The body is then its sentence."""
    cpu_s: float = 0


class TableWanted(NamedTuple):
    """Sent in the middle of a question, which goes on when `TableFound` comes back."""

    name: str
    recipe: bytes
    """The body of the `solve` question that makes this table."""
    entries: int


class TableFound(NamedTuple):
    table: bytes | None = None
    coming: bool = False
