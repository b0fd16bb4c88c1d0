"""The game on a table, which is all that a move rewrites, and the room that holds both parts."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar, cast

from farkle.games.kind import MOST_SEATS, GameKind
from farkle.room.roster import Roster, SeatId
from farkle.unknown_fields import Unknown

Kind = TypeVar("Kind", bound=GameKind, covariant=True)


@dataclass(frozen=True, kw_only=True)
class Match(Generic[Kind]):
    """These fields are stored, less those that are at their defaults."""

    preset: str
    game: Kind
    game_id: str | None = None
    seed: str
    """Of the game in play, or else of the next."""
    dice_key: str = ""
    """The seed mixed with the players' entropy, fixed when a game starts."""
    step: int = 0
    asked_at: int = 0
    """When the present question was put. Every clock of the game counts from here."""
    shown_at: int = 0
    """When pages have shown the moves so far. A turn clock starts no sooner."""
    stalled_step: int | None = None
    """The step at which the game last stood still, until its player is back."""
    aware: tuple[SeatId, ...] = ()
    """The seats that need no call to their present turn: they have had one, or have seen it."""
    unknown: Unknown = None


class Room(NamedTuple):
    roster: Roster
    match: Match[GameKind]

    @property
    def game(self) -> GameKind:
        return self.match.game

    @property
    def waiting_for(self) -> tuple[SeatId, ...]:
        return cast("tuple[SeatId, ...]", self.match.game.waiting_for)

    @property
    def is_played(self) -> bool:
        """A game lies on the table that has ended with a result."""
        return self.match.game_id is not None and not self.match.game.in_play

    @property
    def grows(self) -> bool:
        return self.roster.settings.grows and not self.game.limits_seats

    @property
    def capacity(self) -> int:
        """How many can sit down without the host's help."""
        return MOST_SEATS if self.grows else self.match.game.seats
