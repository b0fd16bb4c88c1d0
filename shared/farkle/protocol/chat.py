"""The chat that a table keeps for those who were not connected."""

from dataclasses import dataclass

from farkle.protocol.events import Said, Toasted


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatLine:
    seq: int
    """The update that brought it."""
    at: int
    event: Said | Toasted
