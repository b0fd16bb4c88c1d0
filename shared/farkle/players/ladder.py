"""How far a player has come among the puzzles. These fields are stored."""

from dataclasses import dataclass

from farkle.protocol.puzzles import HARDEST, PuzzleProgress

_RUNGS_A_LEVEL = 3
_FALL = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Ladder:
    answered: int = 0
    """The number of the latest puzzle."""
    solved: int = 0
    rung: int = 0

    def with_answer(self, number: int, solved: bool) -> "Ladder":
        """Only the first answer counts, since the player has then seen the solution."""
        if number <= self.answered:
            return self
        rung = min(max(self.rung + (1 if solved else -_FALL), 0), HARDEST * _RUNGS_A_LEVEL - 1)
        return Ladder(answered=number, solved=self.solved + solved, rung=rung)

    @property
    def progress(self) -> PuzzleProgress:
        level = self.rung // _RUNGS_A_LEVEL + 1
        return PuzzleProgress(level=level, number=self.answered + 1, solved=self.solved)


FOOT_OF_THE_LADDER = Ladder()
