"""What the server finds out about a finished game, from its record."""

from dataclasses import dataclass

from farkle.protocol.frames import RuleChanges
from farkle.protocol.players import GameGrade


@dataclass(frozen=True, slots=True, kw_only=True)
class Grades:
    """The solver's review, less its frames. Both go by seat."""

    accuracy: dict[str, float]
    """Of all who made a decision. A mean over many games can use these."""
    grades: dict[str, GameGrade]


@dataclass(frozen=True, slots=True, kw_only=True)
class Findings:
    """For one player. These fields are stored."""

    rules: RuleChanges | None = None
    grade: GameGrade | None = None
    provisional: bool = False
    """The rules are being solved, and the grade will then be exact."""
    gone: bool = False
