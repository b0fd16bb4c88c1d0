"""What a keep leaves for the rest of the turn, besides its points and the dice to throw."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from farkle.rules import Rules, keep_table
from farkle.rules.dice import EVERY_FACE, FACES, Dice
from farkle.rules.lines import needs_confirming
from farkle.rules.scoring import open_triple, reading
from farkle.strategy.budget import check_budget

_LINE = 3
"""The fewest dice that make a triple, or a line to be confirmed."""


class Carry(NamedTuple):
    triple: Dice = ()
    """Under `extend_triples`, the dice that more of their face would extend."""
    forced: bool = False
    """A line must be confirmed, so the turn can't be banked."""

    def fits(self, left: int, rules: Rules) -> bool:
        """Whether it can go with so many dice to throw. Hot dice pick a triple up again."""
        if left == rules.dice:
            return not self.triple
        return left + max(len(self.triple), _LINE * self.forced) <= rules.dice


def carries_under(rules: Rules) -> list[Carry]:
    """The last is that of a turn's start."""
    sizes = range(_LINE, rules.dice) if rules.extend_triples else ()
    triples = [(face,) * size for size in sizes for face in FACES]
    forcings = (True, False) if rules.confirm or rules.confirm_straights else (False,)
    return [Carry(triple, forced) for triple in (*triples, ()) for forced in forcings]


def keeps_after(triple: Dice, rules: Rules, jokers: bool) -> Iterator[tuple[Dice, int, Carry]]:
    """Every keep that is legal while `triple` lies aside, with its points and what it leaves."""
    faces, most = EVERY_FACE if jokers else FACES, rules.dice - len(triple)
    handfuls = (
        each for size in range(1, most + 1) for each in combinations_with_replacement(faces, size)
    )
    for keep in handfuls if triple else keep_table(rules, jokers):
        check_budget()
        read = reading(keep, rules, (triple,))
        if read.points:
            left_open = triple_in((triple, keep), rules)
            yield keep, read.points, Carry(left_open, needs_confirming(read.of(keep), rules))


def triple_in(aside: tuple[Dice, ...], rules: Rules) -> Dice:
    """What these keeps leave to be extended, with any jokers as the faces that they stood for."""
    if not rules.extend_triples or sum(map(len, aside)) >= rules.dice:
        return ()
    return open_triple(
        tuple(reading(keep, rules, aside[:at]).of(keep) for at, keep in enumerate(aside))
    )
