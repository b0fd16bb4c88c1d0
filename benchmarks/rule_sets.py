"""The CPU time of a bot's move, as more and more tables play by rules of their own."""

import sys
from itertools import islice
from time import process_time

from benchmarks.bot_games import moments
from farkle.rules import SPRINT, Game, Rules
from farkle.strategy import choose, outlook

COUNTS = (10, 48, 49, 100, 250, 500)
MOST_GROWTH = 2


def decisions(rules: Rules) -> list[Game]:
    games = moments(rules, ["bank at 300"] * 2, str(rules))
    return list(islice((game for game in games if game.turn and game.turn.dice), 4))


def cost_ms(tables: list[list[Game]]) -> float:
    """Tables move in rotation. The first round builds their models, and is not counted."""
    outlook.outlook_from.cache_clear()
    for number, games in enumerate(zip(*tables, strict=False)):
        if number == 1:
            began = process_time()
        for game in games:
            choose(game, game.waiting_for[0], "master")
    return 1000 * (process_time() - began) / (number * len(tables))


def main() -> None:
    sets = [
        SPRINT.but(target=4000 + 500 * (number % 13), full_house=50 * (1 + number // 13))
        for number in range(max(COUNTS))
    ]
    tables, costs = [decisions(rules) for rules in sets], []
    for count in COUNTS:
        costs.append(cost_ms(tables[:count]))
        print(f"{count} sets of rules: {costs[-1]:.2f} ms a move", flush=True)
    if max(costs) > MOST_GROWTH * costs[0]:
        sys.exit(f"A move's cost grew more than {MOST_GROWTH} times.")


if __name__ == "__main__":
    main()
