"""What each process costs under the peers' load: CPU a move, and memory."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.speed import compare

KINDS = ("farkle_gateway", "farkle_engine", "farkle_lobby", "redis-server", "valkey-server")


def stack_processes() -> dict[str, psutil.Process]:
    found = {}
    for process in psutil.Process().children(recursive=True):
        words = " ".join(process.cmdline())
        found |= {kind: process for kind in KINDS if kind in words}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=250)
    parser.add_argument("--rate", type=int, default=1000)
    load = vars(parser.parse_args())
    samples: list[tuple[float, dict[str, tuple[float, int]]]] = []
    with ThreadPoolExecutor() as pool:
        running = pool.submit(compare, ["farkle"], **load, seconds=15)
        while not running.done():
            time.sleep(1)
            try:
                usage = {
                    kind: (sum(process.cpu_times()[:2]), process.memory_info().rss)
                    for kind, process in stack_processes().items()
                }
            except psutil.Error:  # the stack is starting or stopping
                continue
            if len(usage) == len(KINDS) - 1:
                samples.append((time.monotonic(), usage))
    result = running.result()["farkle"]
    (began, first), (ended, last) = samples[-13], samples[-3]  # inside the measured window
    print("| process | CPU a move, µs | RSS, MB |\n| --- | --- | --- |")
    for kind, (cpu, memory) in last.items():
        cost = (cpu - first[kind][0]) / (ended - began) / result["moves_per_s"] * 1e6
        print(f"| {kind} | {cost:.0f} | {memory / 2**20:.0f} |")
    print({key: round(value, 1) for key, value in result.items() if isinstance(value, float)})


if __name__ == "__main__":
    main()
