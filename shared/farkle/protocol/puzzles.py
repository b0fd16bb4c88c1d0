"""Positions in which the natural move is wrong."""

from dataclasses import dataclass

from farkle.protocol.analysis import Advice, Position, RatedMove

HARDEST = 5
LAST_PUZZLE = 10**9


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzleProgress:
    """Which puzzle is next for a player."""

    level: int
    """From 1 to 5. Three right answers raise it, and a wrong one takes two of those back."""
    number: int
    solved: int
    """How many they have solved in all."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    """GET /api/v1/puzzles/{level}/{number}. The same level and number give the same puzzle."""

    level: int
    number: int
    position: Position
    natural: RatedMove
    """What most people would play."""
    advice: Advice
    """Its first move is the solution."""
