"""How a game came out, as its table reports it to profiles and to its club."""

from dataclasses import dataclass
from datetime import date

from farkle.protocol.commands import BotLevel
from farkle.protocol.frames import RuleChanges
from farkle.protocol.road import Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatResult:
    seat: str
    player: str | None = None
    """Whose own seat this was. None for a bot, or for a seat added on someone else's device."""
    name: str
    crest: int
    bot: BotLevel | None = None
    score: int
    won: bool = False
    left: bool = False
    member: str | None = None
    """At a club's table, who sat here."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StakeResult:
    player: str
    stake: str
    outcome: Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class GameResult:
    game: str
    kind: str
    preset: str
    rules: RuleChanges | None = None
    rules_name: str | None = None
    ended: int
    late: bool = False
    """It ended on a device that was offline, so `ended` may be long ago."""
    seats: tuple[SeatResult, ...]
    unrecorded: bool = False
    """Its kind of game keeps no record."""
    typed: bool | None = None
    """Some of its throws or totals were typed in."""
    daily: date | None = None
    origin: str = ""
    """The address that opened the table, whose allowance pays for grading this game."""
    club: str | None = None
    """The tag of the table's club."""
    stake: StakeResult | None = None
    """A stake is settled even if nobody played its game. Then there are no `seats`."""
