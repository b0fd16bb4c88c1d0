"""Holds the solved chances against played games, and the estimate against both."""

import argparse
from collections import defaultdict
from itertools import product
from math import sqrt
from statistics import fmean

from benchmarks.bot_games import moments, share, winner
from farkle.rules import FARKLE_PRESETS
from farkle.rules.lines import POINT
from farkle.strategy.advice import advise
from farkle.strategy.chances import tables
from farkle.strategy.chances.model import Model
from farkle.strategy.chances.standing import Seat, Standing, clockwise
from farkle.strategy.outlook import Outlook


def check_solved(name: str, games: int) -> None:
    rules = FARKLE_PRESETS[name]
    table = tables.load(rules)
    assert table is not None
    solved = table[0, 0]
    won = sum(winner(rules, ["master"] * 2, f"{name} {n}") == 0 for n in range(games))
    sigmas = (won / games - solved) / sqrt(solved * (1 - solved) / games)

    blind, errors = Model(rules, None), []
    for pair in product(range(0, len(table), len(table) // 20), repeat=2):
        seats = tuple(Seat(score * POINT, score > 0 or not rules.opening, 0) for score in pair)
        estimate = Outlook(blind, Standing(rules, seats, None), 0).plan.roll(0)[-1]
        errors.append(abs(estimate - table[pair]))
    print(
        f"{name}: solved {solved:.6f}, played {share(won, games)} ({sigmas:+.1f} sigma); "
        f"the estimate is off by {fmean(errors):.3f} on average, {max(errors):.3f} at most",
        flush=True,
    )


def check_estimate(name: str, seats: int, games: int) -> None:
    """Sorts every player's estimate at the start of every turn by size, and counts who won."""
    bands: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for number in range(games):
        said: list[tuple[str, float]] = []
        for game in moments(FARKLE_PRESETS[name], ["master"] * seats, f"{name} {seats} {number}"):
            if game.turn and not game.turn.dice:
                said += zip(clockwise(game), advise(game).chances, strict=True)
        for seat, chance in said:
            bands[min(int(chance * 5), 4)].append((chance, seat == game.winner))
    pairs = (
        f"{fmean(chance for chance, _ in band):.0%} won {fmean(won for _, won in band):.0%}"
        for _, band in sorted(bands.items())
    )
    print(f"{name}, {seats} seats, {games} games: {', '.join(pairs)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="half as many for an estimate")
    games = parser.parse_args().games
    check_estimate("sprint", 4, games // 2)
    check_estimate("zilch", 2, games // 2)
    for name in tables.SOLVED:
        check_solved(name, games)


if __name__ == "__main__":
    main()
