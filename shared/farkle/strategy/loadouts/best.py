"""The best loadout from what a player owns or can afford."""

from collections import Counter
from collections.abc import Mapping

from farkle.protocol.dice import MOST_KINDS, LoadoutWorth
from farkle.rules import CATALOGUE, BadDice, Rules
from farkle.rules.catalogue import CatalogueDie, loadout_of
from farkle.rules.dice import PLAIN
from farkle.strategy.loadouts.search import Picked, search
from farkle.strategy.loadouts.worth import plan_for_points, turn_rules, worth_of
from farkle.strategy.turns.loaded_throws import LoadedThrows

_SHORTLIST = 4000
_BATCHES = 3
_FINALISTS = 4
_SEARCH_ROWS, _FINAL_ROWS = 40, 120
"""The search follows a turn to 2000 points, and its few best are then followed to 6000."""


def best_loadout(rules: Rules, owned: Mapping[str, int] | None, budget: int | None) -> LoadoutWorth:
    anything = rules.dice * max(die.price for die in CATALOGUE.values())
    if budget is None:
        budget = rules.dice_budget or anything
    if budget < 0:
        raise BadDice(f"A budget is 0 or more, not {budget}.")
    scoring = turn_rules(rules)

    def mean_turn(dice: Picked, rows: int = _SEARCH_ROWS) -> float:
        throws = LoadedThrows(scoring, tuple(each.die.odds for each in dice))
        return float(plan_for_points(scoring, throws, rows).roll(0)[-1])

    stock, budget = _stock(owned, rules), min(budget, anything)
    found = search(scoring, stock, budget, mean_turn, _BATCHES, shortlist=_SHORTLIST)
    best = max(list(found)[:_FINALISTS], key=lambda dice: mean_turn(dice, _FINAL_ROWS))
    in_order = sorted(best, key=lambda die: (die.id == PLAIN.id, -die.price))
    kinds = [die.id for die in in_order]
    try:
        return worth_of(kinds, rules)
    except BadDice as endless:
        named = ", ".join(f"{count}*{kind}" for kind, count in Counter(kinds).items())
        raise BadDice(f"The best are {named}. {endless.message}", why=endless.why) from None


def _stock(owned: Mapping[str, int] | None, rules: Rules) -> dict[CatalogueDie, int]:
    if owned is None:
        return dict.fromkeys(CATALOGUE.values(), rules.dice)
    counts = Counter({CATALOGUE[PLAIN.id]: rules.dice})
    for die, count in zip(loadout_of(owned), owned.values(), strict=True):
        if count < 0:
            raise BadDice(f"Nobody owns {count} of '{die.id}'.")
        unlisted = CatalogueDie(die.id, die.id, "plain", die.weights, 0, die.joker)
        counts[CATALOGUE.get(die.id, unlisted)] += count
    stock = {
        die: min(counts[die], rules.dice) for die in (*CATALOGUE.values(), *counts) if counts[die]
    }
    if len(stock) > MOST_KINDS + 1:
        raise BadDice(f"The best are picked from up to {MOST_KINDS} kinds of loaded dice.")
    return stock
