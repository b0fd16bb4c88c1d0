"""The loaded dice that a player can pick. docs/developing/strategy.md explains the prices."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal
from unicodedata import normalize

from farkle.rules.charms.catalogue import find_charm, house_charm
from farkle.rules.dice import PLAIN, Die, Loadout, Weights
from farkle.rules.refusals import BadDice, CannotCharm, OverBudget
from farkle.rules.ruleset import Rules
from farkle.rules.typed_names import as_id
from farkle.rules.weights import name_of_die, read_weights, show_weights

Family = Literal["plain", "singles", "triples", "straights", "jokers", "traps"]


@dataclass(frozen=True, slots=True)
class CatalogueDie:
    id: str
    name: str
    """In English."""
    family: Family
    """What it is good for. `singles` are 1s and 5s, and `traps` look better than they are."""
    weights: Weights
    """How often it shows each of 1 to 6."""
    price: int
    joker: bool | None = None
    """It has a joker in place of its 1."""

    @property
    def die(self) -> Die:
        return Die(self.id, self.weights, bool(self.joker))


_DICE = (
    CatalogueDie("plain", "Plain Die", "plain", PLAIN.weights, 0),
    CatalogueDie("shepherd", "Shepherd", "singles", (4, 3, 3, 3, 4, 3), 6),
    CatalogueDie("candle", "Candle Stub", "singles", (2, 1, 1, 1, 1, 1), 17),
    CatalogueDie("lantern", "Lantern", "singles", (4, 1, 1, 1, 1, 1), 40),
    CatalogueDie("beacon", "Beacon", "singles", (9, 1, 1, 1, 1, 1), 71),
    CatalogueDie("glove", "Glove", "singles", (1, 1, 1, 1, 2, 1), 7),
    CatalogueDie("gauntlet", "Gauntlet", "singles", (1, 1, 1, 1, 5, 1), 31),
    CatalogueDie("ferryman", "Ferryman", "singles", (2, 1, 1, 1, 2, 1), 19),
    CatalogueDie("abbot", "Abbot", "singles", (5, 1, 1, 1, 5, 1), 58),
    CatalogueDie("cobbler", "Cobbler", "triples", (1, 6, 1, 1, 1, 1), 6),
    CatalogueDie("trivet", "Trivet", "triples", (1, 1, 5, 1, 1, 1), 10),
    CatalogueDie("millstone", "Millstone", "triples", (1, 1, 1, 5, 1, 1), 16),
    CatalogueDie("beehive", "Beehive", "triples", (1, 1, 1, 1, 1, 3), 11),
    CatalogueDie("crown", "Crown", "triples", (1, 1, 1, 1, 1, 7), 29),
    CatalogueDie("magpie", "Magpie", "triples", (3, 1, 3, 1, 3, 1), 21),
    CatalogueDie("bookend", "Bookend", "triples", (3, 1, 1, 1, 1, 3), 21),
    CatalogueDie("cellar_stair", "Cellar Stair", "straights", (5, 5, 5, 5, 5, 1), 6),
    CatalogueDie("ladder", "Ladder", "straights", (2, 5, 5, 5, 5, 5), 1),
    CatalogueDie("steeple", "Steeple", "straights", (3, 1, 1, 4, 4, 4), 12),
    CatalogueDie("keystone", "Keystone", "straights", (3, 4, 5, 5, 4, 2), 1),
    CatalogueDie("tinker", "Tinker", "jokers", (1, 2, 2, 2, 3, 2), 13, joker=True),
    CatalogueDie("jester", "Jester", "jokers", PLAIN.weights, 26, joker=True),
    CatalogueDie("mummer", "Mummer", "jokers", (3, 1, 1, 1, 1, 1), 75, joker=True),
    CatalogueDie("gilded", "Gilded Die", "traps", (2, 3, 3, 3, 1, 4), 1),
    CatalogueDie("turnip", "Turnip", "traps", (1, 2, 2, 2, 1, 2), 1),
    CatalogueDie("tippler", "Tippler", "traps", (2, 4, 2, 4, 2, 4), 1),
    CatalogueDie("widow", "Widow", "traps", (1, 4, 4, 3, 2, 2), 1),
)
CATALOGUE: Mapping[str, CatalogueDie] = MappingProxyType({die.id: die for die in _DICE})

_FAVOURITES = {
    "novice": ("plain", "cellar_stair", "steeple", "bookend"),
    "steady": ("plain", "glove", "ferryman", "gauntlet", "abbot"),
    "master": ("plain", "shepherd", "candle", "lantern", "beacon"),
}
"""Each bot's dice, from the cheapest up. Any two neighbours go well together."""


def find_die(typed: str) -> CatalogueDie:
    """The die that someone means by "cellar_stair", "Cellar stair" or "Candle Stub"."""
    wanted = as_id(typed)
    for die in _DICE:
        if wanted in (die.id, as_id(die.name)):
            return die
    raise BadDice(f"There is no die {typed[:40]!r}. The dice: {', '.join(CATALOGUE)}.")


def loadout_of(kinds: Iterable[str]) -> Loadout:
    """Each kind is a die of the catalogue, or six weights, as "10:1:1:1:1:1"."""
    return tuple(map(_read_die, kinds))


def kind_of(die: Die) -> str:
    """What `loadout_of` reads back as this die, even if the catalogue has changed since."""
    listed = CATALOGUE.get(die.id)
    if listed and listed.die == die:
        return die.id
    name = name_of_die(die.id)
    return f"{name}={show_weights(die)}" if name else show_weights(die)


def price_of(kinds: Iterable[str], charm: str | None = None) -> int:
    dice = sum((CATALOGUE.get(kind) or find_die(kind)).price for kind in kinds)
    return dice + (find_charm(charm).price if charm else 0)


def allowed_loadout(
    kinds: Sequence[str], rules: Rules, charm: str | None = None
) -> tuple[str, ...]:
    """The ids of these dice. Raises a `Refusal` if they can't be played under these rules."""
    ids = tuple(die.id for die in loadout_of(kinds))
    require_count(ids, rules)
    if not rules.dice_budget and (charm or set(ids) != {PLAIN.id}):
        raise OverBudget("This table plays with plain dice. Its host can set a 'dice_budget'.")
    if charm and not rules.charms:
        raise CannotCharm("This table plays without charms. Its host can set the rule 'charms'.")
    if rules.own_dice:
        return ids
    if not CATALOGUE.keys() >= set(ids):
        raise BadDice("This table plays with the catalogue's dice. Its host can set 'own_dice'.")
    if (price := price_of(ids, charm)) > rules.dice_budget:
        what = "Those dice and that charm" if charm else "Those dice"
        raise OverBudget(f"{what} cost {price}, and the budget is {rules.dice_budget}.")
    return ids


def require_count(dice: Sequence[object], rules: Rules) -> None:
    if len(dice) != rules.dice:
        raise BadDice(f"A loadout has {rules.dice} dice, not {len(dice)}.")


def house_loadout(rules: Rules, level: str) -> tuple[str, ...]:
    """A bot trades its dice up through its favourites, one at a time, while the budget lasts."""
    dice, charm = (PLAIN.id,) * rules.dice, house_charm(rules, level)
    for favourite in _FAVOURITES[level]:
        for _ in dice:
            better = (favourite, *dice[:-1])
            if price_of(better, charm) > rules.dice_budget:
                return dice
            dice = better
    return dice


def _read_die(kind: str) -> Die:
    text = normalize("NFKC", kind).strip()
    return read_weights(kind) if ":" in text or text[:1].isdigit() else find_die(text).die
