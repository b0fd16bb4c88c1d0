"""The three bots and "keep everything, bank at 300", at two seats and at four."""

import argparse
from collections import Counter
from itertools import combinations, cycle, islice, permutations

from benchmarks.bot_games import Strategy, share, winner
from farkle.rules import FARKLE_PRESETS, Rules

FIELD: tuple[Strategy, ...] = ("master", "steady", "novice", "bank at 300")


def wins(rules: Rules, field: tuple[Strategy, ...], games: int) -> Counter[Strategy]:
    """Every order of seats is played in turn, and every game has dice of its own."""
    orders = islice(cycle(permutations(field)), games)
    return Counter(
        seats[winner(rules, seats, f"{field} {number}")] for number, seats in enumerate(orders)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=FARKLE_PRESETS, default="sprint")
    parser.add_argument("--games", type=int, default=6000, help="for each pair, and for the four")
    arguments = parser.parse_args()
    rules, games = FARKLE_PRESETS[arguments.preset], arguments.games
    for pair in combinations(FIELD, 2):
        won = wins(rules, pair, games)[pair[0]]
        print(f"{pair[0]} beats {pair[1]}: {share(won, games)}", flush=True)
    at_four = wins(rules, FIELD, games)
    for strategy in FIELD:
        print(f"{strategy} at four seats: {share(at_four[strategy], games)}")


if __name__ == "__main__":
    main()
