"""Loaded dice in words."""

from collections import Counter
from collections.abc import Iterable

from farkle.protocol.dice import LoadoutWorth
from farkle.rules.catalogue import CatalogueDie
from farkle.rules.weights import show_weights
from farkle.text import tidy
from farkle_cli.play.dice import kind_name
from farkle_cli.play.view import View
from farkle_cli.play.words.charms import worn

_GOOD_FOR = {
    "singles": ", for 1s and 5s",
    "triples": ", for triples",
    "straights": ", for straights",
    "jokers": ", with a joker for its 1",
}


def catalogue_lines(dice: Iterable[CatalogueDie]) -> list[str]:
    lines = [
        f"{kind_name(die.id)}: {show_weights(die.die)}, costs {die.price}"
        f"{_GOOD_FOR.get(die.family, '')}."
        for die in dice
    ]
    return ["A die's six weights say how often it shows each of 1 to 6.", *lines]


def loadout_words(kinds: Iterable[str]) -> str:
    """An own die has its weights beside its name, since no list has them."""
    return ", ".join(
        f"{count} {tidy(kind) if ':' in kind else kind_name(kind)}"
        for kind, count in Counter(kinds).items()
    )


def loadout_lines(view: View) -> list[str]:
    seats = [seat for seat in view.seats if seat.loadout]
    return [
        f"{view.name(seat.id)}'s dice: {loadout_words(seat.loadout or ())}."
        + (f" Charm: {worn(seat)}." if seat.charm else "")
        for seat in seats
    ]


def worth_words(worth: LoadoutWorth, beside_charm: bool) -> str:
    risk = f"first throw farkles {worth.farkle:.1%} of the time"
    return f"{'With no charm, a' if beside_charm else 'A'} {risk}; a turn makes {worth.turn:.0f}."
