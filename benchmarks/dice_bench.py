"""How long the bench takes over thirty different dice, in a tavern that has just started.

python -m benchmarks.dice_bench    # exits 1 if the median of three starts is over 2 s
"""

import sys
import time
from random import Random
from statistics import median
from typing import Any

from tests.support.stack import HTTP, temporary_stack

MOST_SECONDS = 2
STARTS = 3
RIVAL = ["abbot", "crown", "glove", "jester", "lantern", "plain"]


def thirty_dice() -> dict[str, int]:
    random = Random(1)
    weights = [":".join(str(random.randint(1, 9)) for _ in range(6)) for _ in range(30)]
    return {"j" * (place < 2) + each: 1 for place, each in enumerate(weights)}


def seconds_to_answer(url: str) -> float:
    """The page's questions: the best six, and then their chance from either seat."""

    def ask(path: str, **question: object) -> Any:
        return HTTP.post(f"{url}/api/v1/{path}", json=question).raise_for_status().json()

    began = time.monotonic()
    best = ask("dice/best", owned=thirty_dice(), rules={"dice_budget": 0})
    found = time.monotonic() - began
    for loadouts in ([best["dice"], RIVAL], [RIVAL, best["dice"]]):
        ask("odds", preset="loaded", scores=[0, 0], loadouts=loadouts)
    seconds = time.monotonic() - began
    print(f"{found:.2f} s to a mean turn of {best['turn']}, and {seconds:.2f} s to both chances")
    return seconds


def from_cold() -> float:
    with temporary_stack() as stack:
        return seconds_to_answer(stack.url)


if __name__ == "__main__":
    sys.exit(median(from_cold() for _ in range(STARTS)) > MOST_SECONDS)
