"""How long the master takes to decide, as a turn is played and with no cache."""

import argparse
import sys
from statistics import median, quantiles
from time import thread_time

from benchmarks.bot_games import moments
from farkle.rules import CLASSIC, SPRINT, ZILCH, Rules
from farkle.strategy import choose, outlook, prepare

BUDGET_MS = 5
TABLES = {
    "sprint, 2 seats": (SPRINT, 2),
    "sprint, 4 seats": (SPRINT, 4),
    "classic, 2 seats": (CLASSIC, 2),
    "zilch, 4 seats": (ZILCH, 4),
    "zilch to 20000 with piggyback, 8 seats": (ZILCH.but(target=20_000, piggyback=True), 8),
}


def decision_times(rules: Rules, seats: int, games: int, cold: bool) -> list[float]:
    """In milliseconds of CPU. A turn's first throw is no decision, and is left out."""
    times = []
    for number in range(games):
        for game in list(moments(rules, ["master"] * seats, f"speed {number}")):
            if game.turn and not game.turn.dice:
                outlook.outlook_from.cache_clear()
            if game.turn and (game.turn.dice or game.turn.offer):
                if cold:
                    outlook.outlook_from.cache_clear()
                started = thread_time()
                choose(game, game.turn.player, "master")
                times.append(1000 * (thread_time() - started))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games, medians = parser.parse_args().games, []
    for name, (rules, seats) in TABLES.items():
        prepare(rules)
        played, cold = (decision_times(rules, seats, games, cold) for cold in (False, True))
        medians.append(median(played))
        print(
            f"{name}: {len(played)} decisions, median {median(played):.2f} ms; with no cache, "
            f"median {median(cold):.1f} ms, 99th percentile {quantiles(cold, n=100)[-1]:.1f} ms"
        )
    if max(medians) >= BUDGET_MS:
        sys.exit(f"A median is over the budget of {BUDGET_MS} ms.")


if __name__ == "__main__":
    main()
