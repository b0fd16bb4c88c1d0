"""Every rule with its default, unchecked. `Rules` adds the checks, which need the scoring lines."""

from dataclasses import dataclass
from typing import Literal

Multiples = Literal["double", "add", "flat", "none"]
Ending = Literal["overtime", "overtime_on_two", "highest", "first", "unbeaten"]
InstantWin = Literal["none", "six_ones", "six_of_a_kind", "five_of_a_kind"]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class RuleValues:
    dice: int = 6
    seats: int = 4
    target: int = 4000
    three_ones: int = 1000
    multiples: Multiples = "double"
    low_straight: int = 500
    high_straight: int = 750
    full_straight: int = 1500
    three_pairs: int = 0
    four_and_pair: int = 0
    two_triplets: int = 0
    full_house: int = 0
    nothing: int = 0
    opening: int = 0
    min_bank: int = 0
    farkle_penalty: int = 0
    hot_dice: Literal["may", "must"] = "may"
    piggyback: bool = False
    ending: Ending = "overtime"
    turn_clock: int = 0
    opening_die: bool = True
    lines: str = ""
    instant_win: InstantWin = "none"
    exact: bool = False
    floor: bool = False
    penalty_repeats: bool = False
    confirm: bool = False
    extend_triples: bool = False
    last_die_tries: int = 1
    piggyback_opened: bool = False
    turns: int = 0
    seating: Literal["ranked", "as_seated"] = "ranked"
    dice_budget: int = 0
    one_last_throw: bool = False
    confirm_straights: bool = False
    every_farkle: bool = False
    reopen: bool = False
    charms: bool = False
    own_dice: bool = False

    @property
    def ceiling(self) -> int | None:
        """The total that nobody may pass. A game of so many `turns` has no target, so none."""
        return self.target if self.exact and not self.turns else None
