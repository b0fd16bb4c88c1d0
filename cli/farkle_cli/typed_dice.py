"""Reads a list of loaded dice as people type it, on the command line and at a table."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from farkle.rules import CATALOGUE, BadDice
from farkle.rules.catalogue import CatalogueDie, loadout_of
from farkle.rules.typed_names import as_id

# "3*crown", "3 x crown", "3crown" or "3 crown", but not the first of several weights.
_COUNT = re.compile(r"(\d+)(?: ?[*\u00d7] ?| x |x ?|(?=[a-z])| (?![:%]|\d+ \d))", re.I)
# Within six weights a comma is a decimal one, unless what follows the last begins another die.
_WEIGHTS = r"j?\s*(?:[\d.]+(?:,\d+)?\s*%?\s*:\s*){5}[\d.]+(?:,\d+(?=\s*(?:[%,;]|$)))?(?:\s*%)?"
_OWN_DIE = re.compile(rf"(?:[^,;:=]*=\s*)?{_WEIGHTS}(?![^\s,;])", re.I)


def read_kinds(typed: str, offered: Iterable[CatalogueDie] = CATALOGUE.values()) -> tuple[str, ...]:
    """The ids in "lantern, 2 Candle Stubs, 3*Lucky Die=9:1:1:1:1:1". Spaces may part them too."""
    left = _plainly(typed).strip(" ,;")
    names = {_plainly(name): die.id for die in offered for name in (die.id, die.name)}
    listed, ids = _any_of(names), {as_id(name): kind for name, kind in names.items()}
    # So "Crown Jewel=..." is one die in a list with commas, and else a crown and a "Jewel".
    has_commas = re.search("[,;]", re.sub(_WEIGHTS, "", left))
    kinds: list[str] = []
    while left:
        counted = None if listed.match(left) else _COUNT.match(left)  # a die may be "7 Sins"
        count, die = (counted[1], left[counted.end() :]) if counted else ("1", left)
        own, named = _OWN_DIE.match(die), listed.match(die)
        after = die[named.end() :].lstrip() if named else ""
        if named and (not (own and has_commas) or _COUNT.match(after)):
            text, kind = named[0], ids.get(as_id(named[1]))
        else:
            text, kind = own[0] if own else re.split("[,;]", die)[0], None
        if count not in tuple("123456") or not text or "*" in text.rpartition("=")[2]:
            item = left.removesuffix(die) + text
            raise BadDice(f"Up to six of a die are written as 3*crown, not {item[:40]!r}.")
        kinds += [kind or loadout_of([text])[0].id] * int(count)
        left = die[len(text) :].lstrip(" ,;")
    return tuple(kinds)


def _plainly(typed: str) -> str:
    text = normalize("NFKC", typed).replace("\u3001", ",")
    return " ".join(re.sub('["\u201c\u201d\u201e]', "", text).replace("\u2019", "'").split())


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    """Also as "crowns" or "crown dice". Before an equals sign, it is an own die's name."""
    words = (re.split("[ _-]+", name) for name in sorted(filter(None, names), key=len)[::-1])
    either = "|".join("[ _-]+".join(map(re.escape, each)) for each in words)
    return re.compile(rf"(?>({either})s?(?: dic?e)?(?![^\s,;=]))(?! ?=)", re.I)
