"""What a charm does, apart from any game."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from farkle.rules.dice import FACES, Dice
from farkle.rules.lines import MOST_LINES, MOST_WORTH, POINT, read_lines, scoring_lines, write_lines
from farkle.rules.ruleset import Rules

Effect = Literal[
    "head_start", "line", "triple", "ward", "rethrow", "turn", "second_chance", "double", "bonus"
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Charm:
    id: str
    effect: Effect
    strength: int
    """1 to 3. A `ward` foils the others' charms of its own strength."""
    uses: int = 0
    """In a game. 0 for a charm that works by itself."""
    percent: int = 0
    """Of the target for a `head_start`; what a `triple` or a `bonus` adds."""
    faces: Dice = ()
    """The dice of a `line` or a `triple`, or the one face that a `turn` gives."""
    points: int = 0
    """What a `line` is worth."""
    dice: int = 0
    """The most dice that are picked for a use."""

    def share_of(self, points: int) -> int:
        return points * self.percent // 100 // POINT * POINT

    @property
    def is_sound(self) -> bool:
        """A record brings its own charms, so their figures may be anything."""
        figures = (self.uses, self.percent, self.points, self.dice, len(self.faces))
        most = (9, 99 if self.effect == "head_start" else 1000, MOST_WORTH, 6, 5)
        return (
            all(0 <= figure <= limit for figure, limit in zip(figures, most, strict=True))
            and set(self.faces) <= set(FACES)
            and bool(self.faces) == (self.effect in ("line", "triple", "turn"))
            and (self.effect != "turn" or len(self.faces) == self.dice == 1)
            and not self.points % POINT
        )


@lru_cache(maxsize=1024)
def rules_with(charm: Charm | None, rules: Rules) -> Rules:
    """The rules by which its wearer's dice score. A charm never makes a line worth less."""
    if charm is None or charm.effect not in ("line", "triple"):
        return rules
    line = tuple(sorted(charm.faces))
    usual = scoring_lines(rules).get(line, 0)
    worth = min(max(charm.points, usual + charm.share_of(usual)), MOST_WORTH)
    own = read_lines(rules.lines) | {line: worth}
    if worth <= usual or len(own) > MOST_LINES:
        return rules
    return rules.but(lines=write_lines(own))
