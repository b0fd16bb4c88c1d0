"""What a request is addressed to."""

from typing import Literal, NamedTuple, Self, cast

Kind = Literal["room", "player", "club"]


class Address(NamedTuple):
    """One aggregate. Its text, as in "player:ID", decides its shard. A room's is its bare code."""

    kind: Kind
    id: str

    @classmethod
    def room(cls, code: str) -> Self:
        return cls("room", code)

    @classmethod
    def player(cls, player: str) -> Self:
        return cls("player", player)

    @classmethod
    def club(cls, tag: str) -> Self:
        return cls("club", tag)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The kind may be a later version's, which no worker of ours serves."""
        kind, _, name = text.rpartition(":")
        return cls(cast(Kind, kind or "room"), name)

    def __str__(self) -> str:
        return self.id if self.kind == "room" else f"{self.kind}:{self.id}"
