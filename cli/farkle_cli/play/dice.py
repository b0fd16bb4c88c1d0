"""Dice as both modes speak of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from farkle.rules.dice import mark
from farkle.rules.weights import name_of_die
from farkle.text import tidy

Look = Literal["plain", "lifted", "garbage", "farkled"]


@dataclass(frozen=True, slots=True)
class Face:
    pips: int | None
    """None for a die not yet thrown."""
    look: Look = "plain"
    caption: str = ""
    kind: str = ""
    """Its name, where dice are loaded."""


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(mark, dice))


def jokers_as(stood_for: Sequence[int] | None) -> str:
    """What follows a keep that holds jokers."""
    if not stood_for:
        return ""
    return f" ({'joker' if len(stood_for) == 1 else 'jokers'} as {faces(stood_for)})"


def dice_count(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def kind_name(kind: str) -> str:
    """From the id, which is short enough for a die's caption, and is what one types."""
    return tidy(name_of_die(kind)) or tidy(kind).replace("_", " ").title()


def faces_and_kinds(dice: Iterable[int], kinds: Iterable[str]) -> str:
    return ", ".join(
        f"{kind_name(kind)} {mark(face)}" for face, kind in zip(dice, kinds, strict=False)
    )
