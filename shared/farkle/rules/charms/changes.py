"""The throws that a charm could make of the one on the table."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import prod

from farkle.rules.charms.charm import Charm
from farkle.rules.dice import Dice, Loadout
from farkle.rules.places import Places


def ways_to_pick(charm: Charm, count: int) -> Iterator[Places]:
    """The places, in a throw of so many dice, that one use may change."""
    for size in range(1, charm.dice + 1):
        yield from combinations(range(count), size)


def with_faces(throw: Dice, places: Sequence[int], faces: Dice) -> Dice:
    changed = dict(zip(places, faces, strict=True))
    return tuple(changed.get(place, face) for place, face in enumerate(throw))


def outcomes(
    charm: Charm, throw: Dice, hand: Loadout, places: Places
) -> Iterator[tuple[Dice, float]]:
    """What the table may show once these places are changed, each with its chance."""
    if charm.effect == "turn":
        yield with_faces(throw, places, charm.faces), 1.0
        return
    sides = [
        [(face, weight / sum(die.weights)) for face, weight in enumerate(die.odds) if weight]
        for die in (hand[place] for place in places)
    ]
    for fallen in product(*sides):
        faces, chances = zip(*fallen, strict=True)
        yield with_faces(throw, places, faces), prod(chances)
