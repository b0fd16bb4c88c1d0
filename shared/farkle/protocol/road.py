"""The regulars, and how far a player has come among them. docs/playing/regulars.md has the rest."""

from dataclasses import dataclass
from typing import Literal

from farkle.protocol.wagers import Pledge

Outcome = Literal["won", "lost", "walked_out", "called_off"]
"""A game is called off if its table never opened, or the server's host closed it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tavern:
    id: str
    name: str
    """In English."""
    target: int
    """The first to bank this wins."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Regular:
    id: str
    name: str
    """In English."""
    tavern: str
    temperament: str
    habit: str
    """How the temperament shows in play, in English."""
    loadout: tuple[str, ...]
    charm: str | None = None
    """What they wear. The first win brings one like it."""
    stake: int
    """The coins that a player puts down."""
    winnings: int
    """The coins that every win brings, on top of the stake."""
    prize: tuple[str, ...]
    """The dice that the first win brings."""
    beaten: float
    """How often a careful player wins, with the best dice and latest charm won on the way."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Regulars:
    """GET /api/v1/regulars, in the order of the road."""

    taverns: tuple[Tavern, ...]
    regulars: tuple[Regular, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Stake:
    """Coins that have left a purse for one game at one table."""

    id: str
    regular: str
    table: str
    coins: int
    winnings: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Settlement:
    stake: str
    """The stake's id."""
    regular: str
    outcome: Outcome
    coins: int
    """Gained or, below 0, lost."""
    dice: tuple[str, ...] | None = None
    """The prize, if this was the first win."""
    charm: str | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    won: int
    lost: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RoadView:
    """GET /api/v1/road, and `road` in GET /api/v1/me."""

    purse: int
    dice: dict[str, int]
    """How many the player owns of each. Plain dice never run out, and are not listed."""
    loadout: tuple[str, ...]
    """What they last played with."""
    charms: tuple[str, ...] | None = None
    """Those of the regulars whom they have beaten."""
    charm: str | None = None
    """The one that they last wore."""
    next: str | None = None
    """The first regular whom they have yet to beat. Left out at the end of the road."""
    tallies: dict[str, Tally]
    """By regular, for those whom they have played."""
    stake: Stake | None = None
    """On a game that is still being played."""
    last: Settlement | None = None
    pledges: tuple[Pledge, ...] | None = None
    """On games with friends."""
