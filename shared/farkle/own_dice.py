"""Dice that players define by a name and six weights, as "Lucky=10:1:1:1:1:1"."""

from farkle.rules.refusals import BadDice
from farkle.rules.weights import name_of_die, read_weights
from farkle.text import tidy, tidy_name

MOST_KEPT = 50


def tidy_die(typed: str) -> str:
    """A die's text, with a name that is fit to show to others. One with no name is left alone."""
    name, equals, weights = typed.rpartition("=")
    return f"{tidy_name(name)}={weights}" if equals and tidy(name) else weights


def with_die(kept: tuple[str, ...], typed: str) -> tuple[str, ...]:
    """It takes the place of any die of that name."""
    kind = read_weights(tidy_die(typed)).id
    others = without_die(kept, kind)
    if len(others) >= MOST_KEPT:
        raise BadDice(f"A profile keeps {MOST_KEPT} dice. Forget one first.")
    return (*others, kind)


def without_die(kept: tuple[str, ...], kind: str) -> tuple[str, ...]:
    return tuple(each for each in kept if _label(each) != _label(kind))


def _label(kind: str) -> str:
    return tidy(name_of_die(kind) or kind).casefold()
