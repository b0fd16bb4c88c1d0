"""Measures the loaded dice, and prints their prices and the tables of docs/playing/loaded-dice.md.

python scripts/price_dice.py            # sets prices afresh, to copy into rules/catalogue.py
python scripts/price_dice.py jester     # prices only these, as for dice that are new
python scripts/price_dice.py --listed   # only measures, at the catalogue's prices
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from math import ceil, log
from string import ascii_uppercase

import numpy as np

from farkle.rules import CATALOGUE, FARKLE_PRESETS, Rules
from farkle.rules.catalogue import CatalogueDie
from farkle.rules.lines import POINT
from farkle.rules.weights import show_weights
from farkle.strategy import worth
from farkle.strategy.chances import race
from farkle.strategy.chances.thrower import Thrower
from farkle.strategy.loadouts.search import Picked, search
from farkle.strategy.turns.loaded_throws import LoadedThrows
from farkle.strategy.turns.plan import FORBIDDEN, TurnPlan
from farkle.strategy.turns.throws import Floats, Hand

RULES = FARKLE_PRESETS["loaded"]
PLAIN = CATALOGUE["plain"]
PAR = 5.0
"""The odds against plain dice that the whole budget should buy: five wins to one."""
TOO_STRONG = 5.1
FILLER = 12
"""A die that costs no more than this makes up the numbers. A dearer one can lead a loadout."""
EVEN = 0.03
BATCHES = 10
MOST_TURNS = 150

Prices = Mapping[CatalogueDie, int]


def weights_of(dice: Iterable[CatalogueDie]) -> Hand:
    return tuple(sorted(each.die.odds for each in dice))


@cache
def pace_of(hand: Hand) -> race.Pace:
    return Thrower(RULES, hand).pace


def rough_odds(dice: Picked) -> float:
    """Against plain dice, by the coach's estimate, which is quick enough to search with."""
    mine, plain = (race.Runner(0, True, 0, pace_of(hand)) for hand in (weights_of(dice), ()))
    wins = float(race.chance([mine, plain], 0) + race.chance([plain, mine], 1)) / 2
    return wins / (1 - wins)


def odds(dice: Picked) -> float:
    chance = wins(dice, (PLAIN,) * RULES.dice)
    return chance / (1 - chance)


def first_price(die: CatalogueDie) -> int:
    """The budget, shared among as many of this die as it takes to reach par among plain dice."""

    def strength(count: int) -> float:
        return log(odds((die,) * count + (PLAIN,) * (RULES.dice - count))) / log(PAR)

    if strength(RULES.dice) < 1:
        return max(int(RULES.dice_budget * strength(RULES.dice) / RULES.dice), 1)
    count = next(count for count in range(1, RULES.dice + 1) if strength(count) >= 1)
    spare = (strength(count) - 1) / (strength(count) - strength(count - 1))
    return int(RULES.dice_budget / (count - spare))


def contenders(prices: Prices, batches: int, leads: Iterable[CatalogueDie]) -> list[Picked]:
    """The best few of all affordable loadouts, and the best that each dear die can lead."""

    def best_of(dice: Iterable[CatalogueDie], batches: int) -> list[Picked]:
        stock = dict.fromkeys(dice, RULES.dice)
        return list(search(RULES, stock, RULES.dice_budget, rough_odds, batches, prices))

    fillers = [die for die in prices if prices[die] <= FILLER and die.family != "traps"]
    found = best_of(prices, batches)[:batches]
    for lead in leads:
        if prices[lead] > FILLER:
            found += best_of([lead, *fillers], 3)[:2]
    return sorted(found, key=odds, reverse=True)


def set_prices(unpriced: list[CatalogueDie]) -> Prices:
    """Dice can be worth more together, so any loadout that is too strong is priced out."""
    prices = {die: first_price(die) if die in unpriced else die.price for die in CATALOGUE.values()}
    while strong := [
        dice
        for dice in contenders(prices, BATCHES, unpriced)
        if odds(dice) > TOO_STRONG and set(dice) & set(unpriced)
    ]:
        print(f"{len(strong)} loadouts are too strong", file=sys.stderr)
        for dice in strong:
            while sum(prices[die] for die in dice) <= RULES.dice_budget:
                prices[lead_of(tuple(die for die in dice if die in unpriced), prices)] += 1
    return prices


def lead_of(dice: Picked, prices: Prices) -> CatalogueDie:
    return max(dice, key=lambda die: dice.count(die) * prices[die])


def evenly_matched(prices: Prices) -> list[Picked]:
    """The strongest, and those near it that have another lead and mostly other dice."""
    chosen: list[Picked] = []
    for dice in contenders(prices, BATCHES, prices):
        loaded = Counter(die for die in dice if die != PLAIN)
        if all(
            lead_of(dice, prices) != lead_of(other, prices)
            and (loaded & Counter(other)).total() <= 2
            and wins(other, dice) < 0.5 + EVEN
            for other in chosen
        ):
            chosen.append(dice)
    return chosen


@cache
def still_racing(hand: Hand, rules: Rules = RULES) -> Floats:
    """The exact chance of being short of the target after 0, 1, 2... turns.

    Each turn is played for the fewest turns to the target, on average.
    """
    throws, farthest = LoadedThrows(rules, hand), ceil(rules.target / POINT)
    turns, racing = np.zeros(farthest + 1), np.zeros((farthest + 1, MOST_TURNS))
    for need in range(1, farthest + 1):
        left = np.maximum(need - np.arange(need + throws.longest), 0)
        # What a farkle costs depends on the plan, so the plan goes by the smaller needs' trend.
        turns[need] = (
            turns[need - 1] + (turns[need - 1] - turns[max(need - 6, 1)]) / 5 if need > 1 else 1
        )
        bank = np.repeat(-turns[left][:, None], throws.columns, axis=1)
        bank[0] = FORBIDDEN
        banks = TurnPlan(throws, bank, -turns[need], must_roll=False).banks()
        turns[need] = (1 + banks[1:] @ turns[left[1:]]) / (1 - banks[0])
        racing[need, 0] = 1
        after_a_bank = banks[1:] @ racing[left[1:]]
        for turn in range(1, MOST_TURNS):
            racing[need, turn] = after_a_bank[turn - 1] + banks[0] * racing[need, turn - 1]
    whole_game: Floats = racing[-1]
    return whole_game


def wins(mine: Picked, theirs: Picked, my_rules: Rules = RULES) -> float:
    """Each throws first in half of the games, and so wins half of those that take equal turns."""
    me, them = still_racing(weights_of(mine), my_rules), still_racing(weights_of(theirs))
    return float(-np.diff(me) @ (them[:-1] + them[1:]) / 2)


def print_table(head: list[str], rows: Iterable[list[str]]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def print_catalogue(prices: Prices) -> None:
    plain = (PLAIN,) * RULES.dice
    print_table(
        ["die", "id", "family", "weights", "price", "one", "three", "six"],
        (
            [die.name, f"`{die.id}`", die.family, show_weights(die.die), str(price)]
            + [f"{wins((die,) * count + plain[count:], plain):.0%}" for count in (1, 3, 6)]
            for die, price in prices.items()
        ),
    )


def print_matches(prices: Prices) -> None:
    loadouts = evenly_matched(prices)
    letters, rivals = ascii_uppercase[: len(loadouts)], [*loadouts, (PLAIN,) * RULES.dice]
    rows = []
    for letter, dice in zip(letters, loadouts, strict=True):
        rated = worth([die.id for die in dice], RULES)
        named = ", ".join(f"{count} `{die.id}`" for die, count in Counter(dice).most_common())
        price = sum(prices[die] for die in dice)
        figures = [str(price), f"{rated.farkle:.1%}", f"{rated.turn:.0f}"]
        rows.append([letter, named, *figures, *(f"{100 * wins(dice, r):.1f}" for r in rivals)])
    print_table(["", "loadout", "price", "risk", "turn", *letters, "plain"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures and prices the loaded dice.")
    parser.add_argument("--listed", action="store_true", help="keep the catalogue's prices")
    parser.add_argument("kinds", nargs="*", help="the dice to price; by default all")
    asked = parser.parse_args()
    unpriced = [CATALOGUE[kind] for kind in asked.kinds or CATALOGUE if kind != PLAIN.id]
    listed = {die: die.price for die in CATALOGUE.values()}
    prices = listed if asked.listed else set_prices(unpriced)
    print_catalogue(prices)
    print_matches(prices)


if __name__ == "__main__":
    main()
