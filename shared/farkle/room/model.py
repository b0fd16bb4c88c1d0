"""The room as it is stored. Changing these fields changes the stored format."""

from dataclasses import dataclass
from typing import Any

from farkle.protocol.commands import BotLevel
from farkle.protocol.record import Contribution
from farkle.rules import Game, HighRoll, HighRollRules, Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    id: str
    owner: str
    name: str
    crest: int
    wins: int = 0
    bot: BotLevel | None = None
    house: bool = False
    left: bool = False
    """Given up, but still part of the game on the table."""
    alias: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    """A person at the table. One who owns no seat is a watcher."""

    id: str
    name: str
    sockets: tuple[str, ...] = ()
    away_since: int | None = None
    legacy: bool = False
    """An old High Roll client: closing its socket is leaving."""


@dataclass(frozen=True, kw_only=True)
class Room:
    code: str
    opened: int
    preset: str
    rules: Rules | None = None
    """None at a table of High Roll."""
    seats: tuple[Seat, ...] = ()
    """In order of arrival."""
    members: tuple[Member, ...] = ()
    host: str
    absent_host: str | None = None
    """Gets the host's powers back on return."""
    closed_sockets: tuple[str, ...] = ()
    """Recently closed sockets and swept boots, in case an arrival of theirs is handled late."""

    seed: str
    """Of the game in play, or else of the next."""
    entropy: tuple[Contribution, ...] = ()
    dice_key: str = ""
    game_id: str | None = None
    game: Game | None = None
    high_roll: HighRoll | None = None

    step: int = 0
    asked_at: int = 0
    """When the present question was put; every clock of the game counts from here."""
    paused: bool = False
    hints: bool = False
    listed: bool = False
    quick: bool = False

    @property
    def closed(self) -> bool:
        """A closed room lingers briefly, so that a resent `leave` is still recognised."""
        return not self.members

    @property
    def in_play(self) -> bool:
        return self.game is not None and self.game.winner is None

    @property
    def waiting_for(self) -> tuple[str, ...]:
        table = self.game or self.high_roll
        return table.waiting_for if table else ()

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @property
    def capacity(self) -> int:
        return (self.rules or HighRollRules()).seats

    @property
    def people(self) -> list[Member]:
        """The members who own a seat, longest-seated first."""
        members = {member.id: member for member in self.members}
        owners = dict.fromkeys(seat.owner for seat in self.seats if not (seat.left or seat.bot))
        return [members[owner] for owner in owners]

    @property
    def awake(self) -> bool:
        """With nobody connected, a game stands still."""
        return any(member.sockets for member in self.people or self.members)

    def but(self, **changes: Any) -> "Room":
        """Like `dataclasses.replace`, at a tenth of its cost for so many fields."""
        room = object.__new__(Room)
        room.__dict__.update(self.__dict__, **changes)
        return room

    def member(self, player: str) -> Member | None:
        for member in self.members:
            if member.id == player:
                return member
        return None

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise KeyError(seat_id)

    def seats_of(self, player: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.owner == player and not seat.left]
