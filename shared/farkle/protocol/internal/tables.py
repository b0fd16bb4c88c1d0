"""What an aggregate sends to open a table of its own accord."""

from dataclasses import dataclass
from typing import Literal

from farkle.protocol.frames import Frame, RuleChanges
from farkle.protocol.tournament_views import Fixture


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptSeat:
    """For a club's `member`, on whichever device they come, or else for a `player`."""

    name: str
    member: str | None = None
    player: str | None = None


class OpenTable(Frame):
    """Opens a table with nobody at it. A `join` gives each of its people their seat."""

    type: Literal["open_table"] = "open_table"
    seats: list[KeptSeat]
    """In the order of play."""
    preset: str
    rules: RuleChanges | None = None
    rules_name: str | None = None
    rules_note: str | None = None
    real_dice: bool = False
    locked: bool = False
    """Nobody else may join or watch."""
    starts_by_itself: bool = False
    """Once all of its people have come."""
    club_tag: str = ""
    club_name: str = ""
    fixture: Fixture | None = None
