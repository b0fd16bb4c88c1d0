"""How long the best six of thirty different dice take to find, in a process that starts cold.

python -m benchmarks.dice_bench    # exits 1 if it takes more than 2 s of CPU
"""

import os
import sys
import time
from random import Random

from farkle import strategy
from farkle.rules import LOADED

MOST_SECONDS = 2


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the solver's processes
    random = Random(1)
    weights = [":".join(str(random.randint(1, 9)) for _ in range(6)) for _ in range(30)]
    owned = {"j" * (place < 2) + each: 1 for place, each in enumerate(weights)}
    began = time.process_time()
    best = strategy.best_loadout(LOADED, owned)
    seconds = time.process_time() - began
    print(f"{seconds:.2f} s for a mean turn of {best.turn}")
    sys.exit(seconds > MOST_SECONDS)


if __name__ == "__main__":
    main()
