"""Named rules. Each states only how it differs."""

from collections.abc import Collection, Mapping
from types import MappingProxyType

from farkle.rules.high_roll import HighRollRules
from farkle.rules.reasons import because
from farkle.rules.refusals import BadRules
from farkle.rules.ruleset import Rules
from farkle.rules.typed_names import as_id

SPRINT = Rules()
RUSH = SPRINT.but(target=2000)
MARATHON = SPRINT.but(target=7000)
DUEL = SPRINT.but(seats=2, ending="first")
LOADED = DUEL.but(dice_budget=100)
BASIC = Rules(
    target=10_000,
    multiples="none",
    low_straight=0,
    high_straight=0,
    full_straight=0,
    ending="first",
    opening_die=False,
)
FIVE_DICE = BASIC.but(dice=5, target=5000, low_straight=1500, opening=350)

_SIX_DICE_LINES = BASIC.but(
    full_straight=1500, three_pairs=1500, four_and_pair=1500, ending="highest", opening_die=True
)
CLASSIC = _SIX_DICE_LINES.but(three_ones=300, multiples="flat", two_triplets=2500, opening=500)
ZILCH = _SIX_DICE_LINES.but(multiples="double", nothing=500, min_bank=300, farkle_penalty=500)

ONLY_FOR_TWO = ("duel",)
"""A table adds no chairs for these. The seats of the others are only their usual number."""
DEFAULT_PRESET = "sprint"
FARKLE_PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "rush": RUSH,
        "sprint": SPRINT,
        "marathon": MARATHON,
        "five_dice": FIVE_DICE,
        "duel": DUEL,
        "classic": CLASSIC,
        "zilch": ZILCH,
        "basic": BASIC,
        "loaded": LOADED,
    }
)
PRESETS: Mapping[str, Rules | HighRollRules] = MappingProxyType(
    {**FARKLE_PRESETS, "high_roll": HighRollRules()}
)


def preset_name(typed: str, presets: Collection[str] = PRESETS) -> str:
    """The preset that someone means by "Five dice" or "high-roll"."""
    name = as_id(typed)
    if name not in presets:
        raise BadRules(
            f"There is no preset {typed!r}. The presets: {', '.join(presets)}.",
            why=because("no_preset"),
        )
    return name
