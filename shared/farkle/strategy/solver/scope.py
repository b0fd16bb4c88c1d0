"""Which rules can be solved. A rule that is not named here gets an estimate while it is on."""

from farkle.rules import Rules, keep_table
from farkle.rules.lines import POINT
from farkle.strategy.scope import OF_NO_BEARING, SCORING
from farkle.strategy.turns.solo import Reach

_ANY_VALUE = SCORING | OF_NO_BEARING | {"target", "opening", "min_bank"}
_SOME_VALUES = {
    "hot_dice": ("may", "must"),
    "ending": ("overtime", "overtime_on_two", "highest", "first"),
}


def why_unsolvable(rules: Rules, reach: Reach) -> str | None:
    if rules.dice_budget:
        return "A game with loaded dice can't be solved: its chances depend on everyone's dice."
    for name, value in rules.changes_from(Rules()).items():
        if name not in _ANY_VALUE and value not in _SOME_VALUES.get(name, ()):
            return (
                f"A game with '{name}' set to {value} can't be solved: "
                "a turn's chances then depend on more than the two scores."
            )
    if any(points % POINT for points in keep_table(rules).values()):
        return f"Points that are no multiple of {POINT} can't be solved."
    if not reach.is_complete:
        return (
            "These rules can't be solved, as the work would be too large: "
            f"a single turn can pass {reach.farthest * POINT} points."
        )
    return None
