"""The catalogue of loaded dice, and questions about a loadout."""

from dataclasses import dataclass

from farkle.rules.catalogue import CATALOGUE, CatalogueDie
from farkle.rules.charms.catalogue import CHARMS, CatalogueCharm
from farkle.rules.ruleset import RuleValue

MOST_KINDS = 50
"""How many kinds of loaded dice the best may be picked from."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DiceCatalogue:
    """GET /api/v1/dice"""

    dice: tuple[CatalogueDie, ...]
    charms: tuple[CatalogueCharm, ...] = ()


DICE_CATALOGUE = DiceCatalogue(dice=tuple(CATALOGUE.values()), charms=tuple(CHARMS.values()))


@dataclass(frozen=True, slots=True, kw_only=True)
class WorthQuestion:
    """The body of POST /api/v1/dice/worth."""

    dice: tuple[str, ...]
    """Each is a die's id, or six weights, as "10:1:1:1:1:1". With `j` first, its 1 is a joker."""
    preset: str = "loaded"
    rules: dict[str, RuleValue] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class BestQuestion:
    """The body of POST /api/v1/dice/best."""

    owned: dict[str, int] | None = None
    """How many there are of each die; left out, any may be picked. Plain dice never run out."""
    budget: int | None = None
    """By default the rules' `dice_budget`, and no limit if they have none."""
    preset: str = "loaded"
    rules: dict[str, RuleValue] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class LoadoutWorth:
    """The answer to both questions."""

    dice: tuple[str, ...]
    price: int | None = None
    """Left out if some die is not in the catalogue."""
    farkle: float
    """The chance that a turn's first throw scores nothing."""
    turn: float
    """The mean points of a turn that is played for the most points."""
