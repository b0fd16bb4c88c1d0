"""A loadout's risk, and the mean of a turn that is played for the most points."""

from collections.abc import Sequence
from functools import lru_cache

from farkle.protocol.dice import LoadoutWorth
from farkle.rules import CATALOGUE, Rules
from farkle.rules.catalogue import loadout_of, price_of, require_count
from farkle.rules.lines import POINT
from farkle.rules.places import odds_of
from farkle.strategy.chances.cache import model_key
from farkle.strategy.loadouts.long_turns import safest_round, worth_beyond
from farkle.strategy.turns.loaded_throws import LoadedThrows
from farkle.strategy.turns.plan import TurnPlan
from farkle.strategy.turns.solo import points_banked, smallest_bank
from farkle.strategy.turns.throws import AnyThrows, Hand

_ROWS = (400, 1600, 6400)
"""How far a turn is followed point by point, in units of 50: further only if it may get there."""
_TOO_RARE = 1e-7
_LONG_BELOW = 0.2
"""With less risk than this between hot dice, a turn is sure to need following further."""
_MOST_WORK = 25_000_000
"""Rows times choices. It keeps any answer under a second or so."""


def worth_of(kinds: Sequence[str], rules: Rules) -> LoadoutWorth:
    dice = loadout_of(kinds)
    require_count(dice, rules)
    ids = tuple(die.id for die in dice)
    farkle, turn = _risk_and_mean(turn_rules(rules), odds_of(dice))
    price = price_of(ids) if CATALOGUE.keys() >= set(ids) else None
    return LoadoutWorth(dice=ids, price=price, farkle=round(farkle, 6), turn=round(turn, 2))


def turn_rules(rules: Rules) -> Rules:
    """The rules for a turn that is played for points, so with no game to win."""
    return model_key(rules.but(instant_win="none"))


def plan_for_points(rules: Rules, throws: AnyThrows, rows: int) -> TurnPlan:
    """A turn that gets beyond `rows` is banked, so this plan's mean is a lower bound."""
    least = smallest_bank(rules, True)
    bank = points_banked(throws, rows + least, least)
    return TurnPlan(throws, bank, 0, rules.hot_dice == "must")


@lru_cache(maxsize=4096)
def _risk_and_mean(rules: Rules, loadout: Hand) -> tuple[float, float]:
    throws, must_roll = LoadedThrows(rules, loadout), rules.hot_dice == "must"
    affordable = _MOST_WORK // len(throws.choices)
    tries = [rows for rows in _ROWS if rows <= affordable] or _ROWS[:1]
    is_long = safest_round(throws)[0][-1] < _LONG_BELOW
    for rows in () if is_long else tries:
        plan = plan_for_points(rules, throws, rows)
        if plan.banks()[plan.rows :].sum() < _TOO_RARE:
            break
    else:
        least, strides = smallest_bank(rules, True), 2 * min(max(affordable // 40, 16), 100)
        bank = points_banked(throws, tries[-1] + least, least)
        bank[-throws.longest :] = worth_beyond(throws, tries[-1] + least, strides, must_roll)
        plan = TurnPlan(throws, bank, 0, must_roll)
    return float(throws.risk[-1]), float(plan.roll(0)[-1]) * POINT
