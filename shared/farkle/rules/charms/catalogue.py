"""The charms that a player can pick. docs/developing/strategy.md explains the prices."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Any

from farkle.rules.charms.charm import Charm, Effect
from farkle.rules.dice import show
from farkle.rules.refusals import Refusal
from farkle.rules.ruleset import Rules
from farkle.rules.typed_names import as_id


@dataclass(frozen=True, slots=True, kw_only=True)
class CatalogueCharm(Charm):
    name: str
    about: str
    """What it does, in one sentence. Like the name, it is in English."""
    price: int

    @property
    def charm(self) -> Charm:
        return Charm(**{each.name: getattr(self, each.name) for each in fields(Charm)})


_MATERIALS = ("clay", "copper", "amber")
"""What a charm is made of tells its strength."""
_TIMES = ("Once", "Twice", "Three times")


def _about(charm: Charm) -> str:
    times, faces = _TIMES[charm.uses - 1], show(charm.faces)
    dice = "one die" if charm.dice == 1 else f"up to {charm.dice} dice"
    return {
        "head_start": f"You start with {charm.percent}% of the target.",
        "line": f"For you, {faces} is a line worth {charm.points}.",
        "triple": f"For you, {faces} is worth {charm.percent}% more.",
        "ward": f"The others' {_MATERIALS[charm.strength - 1]} charms do nothing.",
        "rethrow": f"{times} a game, throw {dice} of a throw again.",
        "turn": f"{times} a game, turn one die of a throw to a {faces}.",
        "second_chance": f"{times} a game, throw again after a farkle.",
        "double": f"{times} a game, a keep counts double.",
        "bonus": f"{times} a game, bank a turn for {charm.percent}% more.",
    }[charm.effect]


def _made(thing: str, effect: Effect, strength: int, price: int, **figures: Any) -> CatalogueCharm:
    material = _MATERIALS[strength - 1]
    figures |= {"id": f"{material}_{thing}", "effect": effect, "strength": strength}
    name, about = f"{material} {thing}".title(), _about(Charm(**figures))
    return CatalogueCharm(**figures, name=name, about=about, price=price)


_CHARMS = (
    _made("horseshoe", "head_start", 1, 10, percent=5),
    _made("horseshoe", "head_start", 2, 21, percent=10),
    _made("horseshoe", "head_start", 3, 42, percent=20),
    _made("key", "line", 1, 27, faces=(3, 5), points=100),
    _made("key", "line", 2, 45, faces=(4, 5, 6), points=250),
    _made("key", "line", 3, 25, faces=(1, 3, 5), points=400),
    _made("acorn", "triple", 1, 37, faces=(6, 6, 6), percent=50),
    _made("acorn", "triple", 2, 24, faces=(1, 1, 1), percent=50),
    _made("eye", "ward", 1, 10),
    _made("eye", "ward", 2, 13),
    _made("eye", "ward", 3, 15),
    _made("feather", "rethrow", 1, 17, uses=1, dice=1),
    _made("feather", "rethrow", 2, 21, uses=1, dice=2),
    _made("feather", "rethrow", 3, 23, uses=1, dice=3),
    _made("thimble", "turn", 1, 41, uses=1, dice=1, faces=(3,)),
    _made("thimble", "turn", 2, 47, uses=1, dice=1, faces=(5,)),
    _made("thimble", "turn", 3, 51, uses=1, dice=1, faces=(1,)),
    _made("cat", "second_chance", 1, 19, uses=1),
    _made("cat", "second_chance", 2, 33, uses=2),
    _made("cat", "second_chance", 3, 46, uses=3),
    _made("mirror", "double", 1, 47, uses=1),
    _made("mirror", "double", 2, 76, uses=2),
    _made("mirror", "double", 3, 93, uses=3),
    _made("purse", "bonus", 1, 16, uses=1, percent=25),
    _made("purse", "bonus", 2, 31, uses=1, percent=50),
    _made("purse", "bonus", 3, 61, uses=1, percent=100),
)
CHARMS: Mapping[str, CatalogueCharm] = MappingProxyType({each.id: each for each in _CHARMS})

_FAVOURITES = {"novice": "horseshoe", "steady": "cat", "master": "purse"}


def find_charm(typed: str) -> CatalogueCharm:
    """The charm that someone means by "clay_cat" or "Clay Cat"."""
    if charm := CHARMS.get(as_id(typed)):
        return charm
    message = f"There is no charm {typed[:40]!r}. The charms: {', '.join(CHARMS)}."
    raise Refusal(message, "no_such_charm")


def house_charm(rules: Rules, level: str) -> str | None:
    """A bot's favourite, as strong as a third of the budget allows."""
    budget = rules.dice_budget / 3 if rules.charms else 0
    favourites = (f"{material}_{_FAVOURITES[level]}" for material in reversed(_MATERIALS))
    return next((charm for charm in favourites if CHARMS[charm].price <= budget), None)
