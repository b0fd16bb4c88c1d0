"""Play money that two friends put on a game between them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Pledge:
    """One player's coins, which have left their purse for a table."""

    id: str
    player: str
    table: str
    coins: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Wager:
    coins: int
    """From each of the two."""
    pledges: dict[str, Pledge]
    """By seat. One is an offer, and two are agreed. There are none once it has been won."""
    winner: str | None = None
    """The seat that won it."""

    @property
    def is_agreed(self) -> bool:
        return len(self.pledges) == 2
