"""One seat's column of the score book, from its first typed turn on."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Line:
    points: int = 0
    """What a turn banked, 0 for a farkle, or the total that a correction or an overtime set."""
    turn: int = 0
    """Only a typed turn has a number, which is `Game.typed` as it ended."""
    kind: Literal["turn", "correction", "overtime"] = "turn"


@dataclass(frozen=True, slots=True, kw_only=True)
class Book:
    seat: str
    score: int = 0
    """This, `opened` and `farkles` are as they stood before the first line."""
    opened: bool = False
    farkles: int = 0
    lines: tuple[Line, ...] = ()
    best_dropped: int = 0
    """The best typed turn among the lines that a very long game has dropped."""

    @property
    def best_typed(self) -> int:
        return max([self.best_dropped, *(line.points for line in self.lines if line.turn)])
