"""Commands that one aggregate's commit sends to another, by way of the outbox."""

from dataclasses import dataclass

from farkle.protocol.internal import Request


@dataclass(frozen=True, slots=True)
class Letter:
    """It is applied once, and after the sender's earlier letters to the same aggregate.

    A letter that carries the ticket of the request being decided takes over answering it.
    """

    request: Request
    if_refused: Request | None = None
    """Sent on by the commit that refuses `request`, to undo what its sender did."""
