"""The causes of `bad_rules`, `bad_position` and `bad_dice`, for a client with words of its own."""

from dataclasses import dataclass
from typing import Literal

RuleReason = Literal[
    "no_preset",
    "bad_value",
    "needs_six_dice",
    "above_target",
    "too_many_lines",
    "line_worth",
    "nothing_scores",
    "nothing_banks",
    "out_of_reach",
    "exact_gap",
    "exact_target",
    "exact_charms",
]
PositionReason = Literal[
    "no_choices",
    "game_over",
    "past_exact",
    "no_turn_left",
    "wrong_closer",
    "player_count",
    "one_each",
    "farkle_count",
    "score_too_high",
    "score_step",
    "has_opened",
    "below_zero",
    "not_opened",
    "below_first_bank",
    "dice_count",
    "needs_dice",
    "only_one",
    "needs_points",
    "no_offer",
    "bad_offer",
    "turn_points",
    "too_few_points",
]
DiceReason = Literal["endless_turn"]


@dataclass(frozen=True, slots=True)
class Why:
    reason: str
    """One of the reasons above today; later versions may add others."""
    rule: str | None = None
    """The name of the rule at fault."""
    figure: int | None = None
    """The limit or the score that the message names."""


def because(
    reason: RuleReason | PositionReason | DiceReason,
    figure: int | None = None,
    rule: str | None = None,
) -> Why:
    return Why(reason, rule, figure)
