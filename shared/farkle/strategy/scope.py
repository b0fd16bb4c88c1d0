"""Which rules the coach heeds. A rule that is not named here gets no advice while it is on."""

from farkle.rules import SPRINT, Rules

SCORING = {
    *("dice", "three_ones", "multiples", "low_straight", "high_straight", "full_straight"),
    *("three_pairs", "four_and_pair", "two_triplets", "full_house", "nothing", "lines"),
}
"""These act only through `keep_table`."""
OF_NO_BEARING = {"seats", "seating", "turn_clock", "opening_die", "own_dice"}
_HEEDED = {
    *SCORING,
    *OF_NO_BEARING,
    *("target", "opening", "min_bank", "hot_dice", "ending", "exact", "instant_win"),
    *("farkle_penalty", "penalty_repeats", "floor", "piggyback", "piggyback_opened"),
    *("last_die_tries", "dice_budget", "charms", "reopen", "turns", "one_last_throw"),
    *("confirm", "confirm_straights", "extend_triples", "every_farkle"),
}


def why_no_advice(rules: Rules) -> str | None:
    for name in rules.changes_from(SPRINT):
        if name not in _HEEDED:
            return f"The coach can't advise on a game with the rule '{name}'."
    return None
