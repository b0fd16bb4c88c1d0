"""A chaos run of any length: python -m tests.chaos --kills 200 --moves 100000"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.chaos.run import Plan, chaos
from tests.chaos.saboteur import DECK, FAULTS


async def play_aloud(evening, trouble):
    began, going = time.monotonic(), asyncio.create_task(evening.play_through(trouble))
    while not going.done():
        await asyncio.wait([going], timeout=30)
        kills, moves = evening.tally.of("kill"), evening.tally["moves"]
        print(f"{time.monotonic() - began:.0f} s: {kills} kills, {moves} moves", flush=True)
    return await going


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--kills", type=int, default=200, help="at least this many SIGKILLs")
    parser.add_argument("--moves", type=int, default=100_000, help="at least this many moves")
    parser.add_argument("--minutes", type=float, default=Plan.minutes, help="at most this long")
    parser.add_argument("--tables", type=int, default=30, help="in each process, at any time")
    parser.add_argument("--processes", type=int, default=2, help="of players")
    parser.add_argument("--at-once", type=int, default=Plan.at_once, help="faults that may overlap")
    parser.add_argument("--only", choices=FAULTS, action="append", help="use just these faults")
    options = vars(parser.parse_args())
    plan = Plan(deck=tuple(options.pop("only") or DECK), **options)
    if plan.kills and not any(fault.startswith("kill") for fault in plan.deck):
        parser.error("these faults kill nothing: add --kills 0")
    if min(plan.tables, plan.processes, plan.at_once) < 1:
        parser.error("--tables, --processes and --at-once must be 1 or more")

    folder = Path(tempfile.mkdtemp(prefix="farkle-chaos-"))
    with chaos(plan, folder) as (evening, trouble):
        faults = asyncio.run(play_aloud(evening, trouble))
    for name, count in sorted(evening.tally.items()):
        print(f"{count:>9} {name}")
    print(f"{evening.tally.slowest_s:>7.2f} s slowest answer, resending included")
    if faults:
        sys.exit("\n".join(["BROKEN:", *faults[:20], f"Logs and data are in {folder}"]))
    shutil.rmtree(folder)
    print("No move was lost or doubled, and every table went on.")


if __name__ == "__main__":
    main()
