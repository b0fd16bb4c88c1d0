"""The flags that `farkle odds` and `farkle dice` share."""

import json
import re
import unicodedata
from typing import Annotated

import typer

from farkle_cli.failure import Failure

# Within six weights a comma is a decimal one, unless what follows the last begins another die.
_SIX_WEIGHTS = re.compile(r"(?:[\d.]+(?:,\d+)?%?:){5}\d+(?:,\d+(?=%|[,;]|\s*$)|\.\d+)?")

HouseRules = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=VALUE",
        help="A house rule, such as target=3000. Repeatable.",
        show_default=False,
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]


def read_kinds(typed: str) -> tuple[str, ...]:
    """Commas or spaces part the dice. `3*crown`, `3x crown` and `3 crown` are three of them."""
    from farkle.rules import CATALOGUE

    typed = re.sub(r"\s*:\s*", ":", re.sub(r"\s+%", "%", unicodedata.normalize("NFKC", typed)))
    typed = _SIX_WEIGHTS.sub(lambda weights: weights[0].replace(",", "."), typed)
    names = {name for die in CATALOGUE.values() for name in (die.id, die.name)}
    two_words = "|".join(
        re.sub("[ _]", "[ _-]+", name) for name in names if re.search("[ _]", name)
    )
    one_kind = rf"(?:(\d+)(?:\s*[*x\u00d7]\s*|\s+(?=[a-z])))?((?:{two_words})\b|[^\s,;]+)"
    kinds: list[str] = []
    for found in re.finditer(one_kind, typed, re.IGNORECASE):
        count, kind = found[1] or "1", found[2]
        if count not in tuple("123456") or "*" in kind:
            raise Failure(f"Several of a die are written as 3*crown, not {found[0][:40]!r}.")
        kinds += [kind] * int(count)
    return tuple(kinds)


def in_json(answer: object) -> str:
    from farkle.protocol.encoding import encode

    return json.dumps(json.loads(encode(answer)))  # spaced for reading, unlike the wire's
