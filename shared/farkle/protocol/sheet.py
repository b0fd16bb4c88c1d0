"""The score sheet of a game. Moves that were taken back are not on it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetEntry:
    seat: str
    kind: Literal["bank", "farkle", "pass", "instant_win", "correction", "overtime"]
    """The first four are turns, of which a seat has at most one in a round."""
    points: int
    """What this did to the total: 0 or a penalty for a farkle, and a correction's difference."""
    total: int
    lost: int | None = None
    """The turn's points that a farkle cost."""
    typed: Literal["faces", "total"] | None = None
    """Some of the turn's throws were typed in, or the turn was entered whole."""
    house: bool | None = None
    """The house ended this turn for an absent player."""
    move: int
    """The number of the move that wrote it, from 1, which is also its frame in a review."""
    turn: int | None = None
    """Only a turn that was entered whole, or whose last throw was typed: what `mend` calls it."""
    mended: bool | None = None
    """The host has changed this turn since."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetRound:
    number: int
    entries: tuple[SheetEntry, ...]
    """In order. A round that begins an overtime opens with an `overtime` for each who plays on."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetColumn:
    seat: str
    name: str
    total: int
    left: bool | None = None
    """They went home before the end."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreSheet:
    columns: tuple[SheetColumn, ...]
    """In order of play, with those who have left."""
    rounds: tuple[SheetRound, ...]
