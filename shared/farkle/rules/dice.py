"""Dice, and where throws come from. A throw is a function of its number, so it can be replayed."""

import hashlib
import hmac
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice
from typing import Protocol, Self, runtime_checkable

from farkle.rules.refusals import BadDice

Dice = tuple[int, ...]
DiceLike = str | Iterable[int]
DiceSource = Callable[[int, int], Dice]
"""Given how many throws the game has had and how many dice to throw, gives their faces."""

FACES = (1, 2, 3, 4, 5, 6)
JOKER = 0
"""The face that some loaded dice have in place of their 1. In text it is `j`."""
EVERY_FACE = (JOKER, *FACES)
HEAVIEST = 1_000_000
_FAIR_BYTES = 252  # 42 * 6: the four byte values above would favour the low faces

Weights = tuple[int, ...]
"""How often a die shows each of its six sides."""
Odds = tuple[int, ...]
"""By face, from the joker to the 6, how often a die shows it."""


@dataclass(frozen=True, slots=True)
class Die:
    id: str
    weights: Weights
    joker: bool = False
    """Its first side is a joker, and not a 1."""

    @property
    def faces(self) -> Dice:
        """What is on each side."""
        return (JOKER, *FACES[1:]) if self.joker else FACES

    @property
    def odds(self) -> Odds:
        first, *rest = self.weights
        return (first, 0, *rest) if self.joker else (0, first, *rest)

    def showing(self, side: int) -> int:
        return JOKER if self.joker and side == 1 else side


PLAIN = Die("plain", (1, 1, 1, 1, 1, 1))
Loadout = tuple[Die, ...]


@runtime_checkable
class LoadedSource(Protocol):
    """A `DiceSource` that can throw loaded dice too."""

    def loaded(self, throw: int, dice: Sequence[Weights]) -> Dice:
        """The side, from 1 to 6, that each die lands on."""


def can_be_thrown(weights: Weights) -> bool:
    return len(weights) == len(FACES) and min(weights) >= 0 and 0 < max(weights) <= HEAVIEST


def as_dice(dice: DiceLike) -> Dice:
    """Reads "155", "1, 5, 5", "1-5-5" or [1, 5, 5]. A joker is "j" in text, and 0 in a list."""
    if isinstance(dice, str):
        marks = "".join(dice.lower().replace(",", " ").replace("-", " ").split())
        if not all(each == "j" or each.isdecimal() for each in marks):
            raise BadDice(f"Dice are written as digits from 1 to 6, not {dice!r}.")
        return tuple(JOKER if each == "j" else _checked([int(each)], FACES)[0] for each in marks)
    if isinstance(dice, int):
        raise BadDice(f"Write the dice as text, '{dice}', or as a list.")
    return _checked(dice, EVERY_FACE)


def as_plain_dice(dice: DiceLike) -> Dice:
    """`as_dice`, where there can be no joker: for real dice, and in a scoring line."""
    faces = as_dice(dice)
    if JOKER in faces:
        raise BadDice("A die shows 1 to 6. Only a loaded die can show a joker.")
    return faces


def _checked(dice: Iterable[int], possible: Dice) -> Dice:
    faces = tuple(dice)
    for face in faces:
        if face not in possible or isinstance(face, (bool, float)):
            raise BadDice(f"A die shows 1 to 6, not {face!r}.")
    return faces


def mark(face: int) -> str:
    return "j" if face == JOKER else str(face)


def show(dice: Iterable[int]) -> str:
    return "-".join(map(mark, dice))


def digits(dice: Iterable[int]) -> str:
    return "".join(map(mark, dice))


@lru_cache(maxsize=4096)
def seed_hash(seed: str) -> str:
    """What the table is shown before a game, to bind the server to its seed."""
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class SeededDice:
    """The product's dice. docs/programming/fair-dice.md gives the derivation."""

    key: str

    @classmethod
    def mix(cls, seed: str, entropy: Iterable[str] = ()) -> Self:
        key = seed.encode()
        for text in entropy:
            key = hmac.digest(key, text.encode(), "sha256")
        return cls(key.hex())

    def __call__(self, throw: int, count: int) -> Dice:
        key = bytes.fromhex(self.key)
        faces: list[int] = []
        block = 0
        while len(faces) < count:
            digest = hmac.digest(key, b"%d:%d" % (throw, block), "sha256")
            faces += [byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES]
            block += 1
        return tuple(faces[:count])

    def loaded(self, throw: int, dice: Sequence[Weights]) -> Dice:
        """For plain weights, the same faces as calling this source."""
        stream = self._bytes(throw)
        return tuple(face_from(stream, weights) for weights in dice)

    def _bytes(self, throw: int) -> Iterator[int]:
        key, block = bytes.fromhex(self.key), 0
        while True:
            yield from hmac.digest(key, b"%d:%d" % (throw, block), "sha256")
            block += 1


def face_from(stream: Iterator[int], weights: Weights) -> int:
    """Numbers beyond the last whole multiple of the weights' sum would favour the low faces."""
    total = sum(weights)
    width = max(-(-(total - 1).bit_length() // 8), 1)  # the fewest bytes that can count so far
    while (number := int.from_bytes(islice(stream, width))) >= 256**width - 256**width % total:
        pass
    return bisect_right(list(accumulate(weights)), number % total) + 1


class ScriptedDice:
    """A game's throws written out beforehand, for examples and tests."""

    def __init__(self, *throws: DiceLike) -> None:
        self.throws = [as_dice(throw) for throw in throws]

    def __call__(self, throw: int, count: int) -> Dice:
        if throw >= len(self.throws):
            raise BadDice(f"The script ends after {len(self.throws)} throws.")
        if len(self.throws[throw]) != count:
            raise BadDice(f"Throw {throw + 1} is of {count} dice, not {show(self.throws[throw])}.")
        return self.throws[throw]

    def loaded(self, throw: int, dice: Sequence[Weights]) -> Dice:
        return self(throw, len(dice))
