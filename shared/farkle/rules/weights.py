"""A die that is given by its weights, as "10:1:1:1:1:1", "j1:1:1:1:1:1" or "66.7%:6.7%:..."."""

import re
from decimal import Decimal
from unicodedata import normalize

from farkle.rules.dice import HEAVIEST, Die, can_be_thrown
from farkle.rules.refusals import BadDice

_WEIGHT = re.compile(r"\s*(\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})\s*%?\s*")


def read_weights(typed: str) -> Die:
    """Only the proportions matter, so percentages need not add up to 100. Its id is its text.

    A name may come first, as in "Lucky=10:1:1:1:1:1".
    """
    name, _, text = typed.rpartition("=")
    text = normalize("NFKC", text).strip().lower()
    joker = text.startswith("j")
    found = [_WEIGHT.fullmatch(part) for part in text.removeprefix("j").split(":")]
    numbers = [Decimal(each[1].replace(",", ".")) for each in found if each]
    scale = 1
    while any(each * scale % 1 for each in numbers) and max(numbers) * scale * 10 <= HEAVIEST:
        scale *= 10
    weights = tuple(round(each * scale) for each in numbers)
    if len(found) != len(weights) or not can_be_thrown(weights):
        raise BadDice(
            f"A die's weights are six numbers from 0 to {HEAVIEST}, not all 0, "
            f"as 10:1:1:1:1:1, and not {typed[:60]!r}."
        )
    shown = ":".join(f"{(Decimal(each) / scale).normalize():f}" for each in weights)
    named = f"{name.strip()}=" if name.strip() else ""
    return Die(named + "j" * joker + shown, weights, joker)


def name_of_die(kind: str) -> str:
    """Empty unless it is given by a name and its weights."""
    return kind.rpartition("=")[0]


def show_weights(die: Die) -> str:
    return "j" * die.joker + ":".join(map(str, die.weights))
