"""A die that is given by its weights, as "10:1:1:1:1:1", "j1:1:1:1:1:1" or "66.7%:6.7%:..."."""

import re
from decimal import Decimal
from unicodedata import normalize

from farkle.rules.dice import HEAVIEST, Die, can_be_thrown
from farkle.rules.refusals import BadDice

_WEIGHT = re.compile(r"\s*(\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})\s*%?\s*")


def read_weights(typed: str) -> Die:
    """Only the proportions matter, so percentages need not add up to 100. Its id is its text."""
    text = normalize("NFKC", typed).strip().lower()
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
    return Die("j" * joker + shown, weights, joker)


def show_weights(die: Die) -> str:
    return "j" * die.joker + ":".join(map(str, die.weights))
