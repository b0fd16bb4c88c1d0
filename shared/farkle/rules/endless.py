"""Rules under which a game could not end. Only a house's own `lines` and `exact` bring that on."""

from math import gcd, inf

from farkle.rules.dice import Dice
from farkle.rules.lines import best_splits, needs_confirming
from farkle.rules.reasons import because
from farkle.rules.refusals import BadRules
from farkle.rules.rule_values import RuleValues


def refuse_endless(rules: RuleValues) -> None:
    if not (rules.lines or rules.exact):
        return
    keeps = {keep: split.points for keep, split in best_splits(rules).items()}
    if not keeps:
        raise BadRules("'lines' leaves nothing that scores.", why=because("nothing_scores"))
    biggest = _biggest_bank(rules, keeps)
    if not biggest:
        raise BadRules(
            "With these 'lines' every keep must be thrown on, so nothing could be banked.",
            why=because("nothing_banks"),
        )
    for name in ("opening", "min_bank"):
        if getattr(rules, name) > biggest:
            raise BadRules(
                f"With these 'lines' no turn can reach the '{name}' of {getattr(rules, name)}.",
                why=because("out_of_reach", rule=name),
            )
    if rules.ceiling:
        _refuse_inexact(rules, keeps)


def _biggest_bank(rules: RuleValues, keeps: dict[Dice, int]) -> float:
    """Hot dice let a turn grow without limit, provided that some keep can be banked at all."""
    most = {rules.dice: 0}  # by the number of dice left, the most points that can be aside
    biggest = 0
    for left in range(rules.dice, 0, -1):
        for keep, worth in keeps.items():
            if left in most and (rest := left - len(keep)) >= 0:
                points = most[left] + worth
                most[rest] = max(most.get(rest, 0), points)
                may_stop = rest or rules.hot_dice == "may"
                if points > biggest and may_stop and not needs_confirming(keep, rules):
                    biggest = points
    return inf if biggest and 0 in most else biggest


def _refuse_inexact(rules: RuleValues, keeps: dict[Dice, int]) -> None:
    """Every total on the way must leave a gap that the smallest keep can close."""
    smallest = min(keeps.values())
    if gcd(*keeps.values()) != smallest:
        raise BadRules(
            f"With 'exact' and these 'lines' a player could be left less than {smallest} short, "
            "with no keep that fits.",
            why=because("exact_gap", smallest),
        )
    unit = 2 * smallest if rules.ending == "overtime_on_two" else smallest  # overtime halves it
    if rules.target % unit:
        raise BadRules(
            f"With 'exact', the 'target' must be a multiple of {unit}.",
            why=because("exact_target", unit),
        )
