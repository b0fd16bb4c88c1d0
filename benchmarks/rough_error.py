"""How far the rough estimate, which answers once a hint's budget is spent, is from the full one."""

import argparse
import random
from collections.abc import Iterator
from itertools import count, islice
from statistics import mean, quantiles

from farkle.rules import CATALOGUE, CHARMS, SPRINT, Rules, SeededDice, loadout_of, new_game, play
from farkle.strategy import choose
from farkle.strategy.advice import advise
from farkle.strategy.rough import rough_advice

LOADED = SPRINT.but(dice_budget=1000, opening_die=False)
KINDS = {
    "confirm, extend_triples": SPRINT.but(confirm=True, extend_triples=True, opening_die=False),
    "loaded dice": LOADED,
    "loaded dice and charms": LOADED.but(charms=True),
    "own lines": SPRINT.but(lines="111=1100, 22=100, 44=100, 36=150", opening_die=False),
}


def errors(rules: Rules, seed: int) -> Iterator[tuple[float, float]]:
    """For each choice in a game of masters: the chance's error, and the rough move's cost."""
    chance, dice = random.Random(seed), SeededDice.mix(str(seed))
    loadouts = {seat: loadout_of(chance.choices([*CATALOGUE], k=6)) for seat in "ab"}
    charms = {seat: chance.choice([*CHARMS.values()]) for seat in "ab"}
    game = new_game(
        rules,
        "ab",
        loadouts=loadouts if rules.dice_budget else None,
        charms=charms if rules.charms else None,
    )
    while not game.winner:
        full = advise(game)
        if full.moves and len(full.moves) > 1:
            rough = rough_advice(game)
            assert rough.moves
            wins = {(move.keep, move.places, move.then): move.win for move in full.moves}
            pick = rough.moves[0]
            cost = full.win - wins[pick.keep, pick.places, pick.then]
            yield abs(rough.win - full.win), cost
        game = play(game, choose(game, game.waiting_for[0], "master"), dice).game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=600, help="for each kind of game")
    choices = parser.parse_args().choices
    print("In percentage points: the mean, and what 99 in 100 stay within")
    for name, rules in KINDS.items():
        found = islice((each for seed in count() for each in errors(rules, seed)), choices)
        chance, cost = (
            f"{100 * mean(column):.1f} and {100 * quantiles(column, n=100)[-1]:.1f}"
            for column in zip(*found, strict=True)
        )
        print(f"{name}: the chance is out by {chance}; the move gives up {cost}", flush=True)


if __name__ == "__main__":
    main()
