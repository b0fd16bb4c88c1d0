"""What a spreadsheet says, before its names are matched to a club's."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from farkle.club_files.faults import Where
from farkle.protocol.commands import BotLevel
from farkle.protocol.internal.clubs import SeatFigures


class Who(NamedTuple):
    """All but the name come from our own export."""

    name: str
    member: str | None = None
    """Their id in the club that they came from."""
    removed: bool = False
    guest: bool = False


@dataclass(frozen=True, slots=True)
class FoundSeat:
    where: Where
    who: Who
    score: int | None
    won: bool | None = None
    left: bool = False
    bot: BotLevel | None = None
    figures: SeatFigures | None = None


@dataclass(slots=True)
class FoundGame:
    where: Where
    played: datetime | None
    """None if its date is at fault."""
    seats: list[FoundSeat] = field(default_factory=list)
    label: str = ""
    ended: int | None = None
    order: int | None = None
    exported: bool = False
    """A tavern wrote it, so it may have a single player, or no winner."""


class FoundTally(NamedTuple):
    where: Where
    who: Who
    games: int
    wins: int
    best_turn: int | None
    season: int | None


@dataclass(slots=True)
class Found:
    games: list[FoundGame] = field(default_factory=list)
    tallies: list[FoundTally] = field(default_factory=list)
    members: list[tuple[Where, Who]] = field(default_factory=list)
    """Those of an exported workbook, who may never have played."""
    unread: list[str] = field(default_factory=list)
