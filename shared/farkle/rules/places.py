"""Which dice of a throw a keep means. With loaded dice, two 5s are not alike."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from farkle.rules.dice import Dice, Loadout, Odds, show
from farkle.rules.refusals import IllegalKeep

Places = tuple[int, ...]
_Each = TypeVar("_Each")


def picked(throw: Dice, keep: Dice, places: Sequence[int] | None) -> Dice:
    """The faces that are kept. `places` alone says enough, and with `keep` must agree."""
    if not places:
        return keep
    if not throw:
        raise IllegalKeep("Throw the dice first: there is nothing to keep yet.")
    if len(set(places)) != len(places) or not set(places) <= set(range(len(throw))):
        raise IllegalKeep(f"'places' names each die once, from 0 to {len(throw) - 1}.")
    faces = tuple(throw[place] for place in places)
    if keep and sorted(keep) != sorted(faces):
        raise IllegalKeep(f"The dice in those places show {show(faces)}, not {show(keep)}.")
    return faces


def leftmost(throw: Dice, keep: Dice) -> Places:
    return tuple(at for at, face in enumerate(throw) if throw[:at].count(face) < keep.count(face))


def without(dice: Sequence[_Each], places: Sequence[int]) -> tuple[_Each, ...]:
    return tuple(die for at, die in enumerate(dice) if at not in places)


def odds_of(hand: Loadout) -> tuple[Odds, ...]:
    """All that a throw's chances depend on."""
    return tuple(sorted(die.odds for die in hand))


def ways_to_keep(throw: Dice, hand: Loadout, keep: Dice) -> Iterator[tuple[Places, Loadout]]:
    """The places of each way that leaves different dice, with those dice. The leftmost is first."""
    seen = set()
    for places in combinations(range(len(throw)), len(keep)):
        if sorted(throw[at] for at in places) == sorted(keep):
            left = without(hand, places)
            if odds_of(left) not in seen:
                seen.add(odds_of(left))
                yield places, left
