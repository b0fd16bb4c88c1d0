"""Farkle Tavern beside Colyseus and boardgame.io. See docs/developing/performance.md."""

import argparse
import json
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import psutil

from tests.support.stack import is_ready
from tests.support.waiting import free_port, wait_until

COMPARE = Path(__file__).with_name("peers") / "compare"
UP = [sys.executable, "-m", "farkle_cli", "up", "--host", "127.0.0.1"]
TARGETS = ("colyseus", "boardgame", "farkle")
PAIR = ["boardgame", "farkle"]
IDLE_S = 10
SETTLING_S = 5
"""A tavern that has just opened looks whether it needs a backup, and is idle only after that."""
ROWS = {
    "moves_per_s": "moves a second",
    "p50_ms": "latency p50, ms",
    "p99_ms": "latency p99, ms",
    "cpu_us_per_move": "CPU a move, µs",
    "bytes_per_move": "bytes a move, all four clients",
    "idle_mb": "memory idle, MB",
    "kb_per_connection": "KB a connection",
    "errors": "errors",
}

Figures = dict[str, float]
Run = dict[str, Figures]


def compare(targets: list[str], **load: int) -> dict[str, Figures]:
    command = [str(COMPARE), "--json", "--only", ",".join(targets)]
    command += ["--farkle", shlex.join(UP) + " --port {port} --data {data}"]
    command += [f"--{name}={value}" for name, value in load.items()]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as comparing:
        try:
            results: dict[str, Figures] = json.loads(comparing.communicate()[0])["results"]
        finally:
            comparing.terminate()  # not killed, as `subprocess.run` would: it has a server to stop
    for target, result in results.items():
        if "failed" in result:
            sys.exit(f"{target} failed: {result['failed']}")
    return results


def repeat(runs: int, measure: Callable[[], Run]) -> list[Run]:
    return [measure() for _ in range(runs)]


def figures(runs: list[Run], row: str, target: str = "farkle") -> list[float]:
    return [run[target][row] for run in runs]


def to_peer(runs: list[Run], row: str) -> list[float]:
    """The machine drifts, so each figure is divided by boardgame.io's from the same run."""
    return [run["farkle"][row] / run["boardgame"][row] for run in runs]


def with_spread(values: list[float]) -> str:
    middle = median(values)
    digits = 0 if middle >= 100 else 1 if middle >= 10 else 2
    return f"{middle:.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def highest_rate(target: str, first: int) -> Figures:
    """Raises the offered rate by a fifth until under 95% of it is met, or a room has an error."""
    rate, sustained = first, {"moves_per_s": 0.0, "p99_ms": 0.0}
    while True:
        result = compare([target], rate=rate, warmup=3, seconds=5)[target]
        if not result["errors"] and result["moves_per_s"] >= 0.95 * rate:
            sustained = {row: result[row] for row in sustained}
            rate = round(rate * 1.2)
        elif sustained["moves_per_s"] or rate < 100:
            return sustained
        else:  # a slow machine, for which even the first rate is too high
            rate //= 2


def idle() -> Figures:
    port = free_port()
    with tempfile.TemporaryDirectory() as data:
        began = time.monotonic()
        up = subprocess.Popen([*UP, "--port", str(port), "--data", data], stdout=subprocess.DEVNULL)
        try:
            wait_until(lambda: is_ready(f"http://127.0.0.1:{port}"))
            ready = time.monotonic() - began
            time.sleep(SETTLING_S)
            tree = [psutil.Process(up.pid), *psutil.Process(up.pid).children(recursive=True)]
            before = _cpu_seconds(tree)
            time.sleep(IDLE_S)
            return {
                "ready_s": ready,
                "cpu_percent": (_cpu_seconds(tree) - before) / IDLE_S * 100,
                "memory_mb": sum(each.memory_full_info().pss for each in tree) / 2**20,
            }
        finally:
            up.terminate()
            up.wait()


def _cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def table(title: str, runs: list[Run]) -> None:
    targets = list(runs[0])
    print(f"\n| {title} | {' | '.join(targets)} |\n|{' --- |' * (len(targets) + 1)}")
    for row, label in ROWS.items():
        if row in runs[0]["farkle"]:
            cells = (with_spread(figures(runs, row, target)) for target in targets)
            print(f"| {label} | {' | '.join(cells)} |")


def verdict(what: str, values: list[float], bound: float, at_least: bool = False) -> bool:
    met = median(values) >= bound if at_least else median(values) <= bound
    target = f"{'at least' if at_least else 'at most'} {bound:g}"
    print(f"{'met   ' if met else 'MISSED'} {what}: {with_spread(values)}, {target}", flush=True)
    return met


def no_errors(runs: list[Run]) -> bool:
    """They are added up, so that a bad run can't hide behind two good ones."""
    return verdict("errors", [sum(figures(runs, "errors"))], 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument(
        "--skip", nargs="*", choices=("quiet", "crowd", "rising", "idle"), default=[]
    )
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    steady = repeat(options.runs, lambda: compare(list(TARGETS)))
    table("250 tables, 1000 moves a second", steady)
    met = [
        verdict("CPU a move, to boardgame.io's", to_peer(steady, "cpu_us_per_move"), 1.25),
        verdict("p50, to boardgame.io's", to_peer(steady, "p50_ms"), 5),
        verdict("p99, to boardgame.io's", to_peer(steady, "p99_ms"), 1),
        no_errors(steady),
    ]
    if "quiet" not in options.skip:
        runs = repeat(options.runs, lambda: compare(PAIR, rooms=10, rate=20))
        table("10 tables, 20 moves a second", runs)
        met += [verdict("p50, to boardgame.io's", to_peer(runs, "p50_ms"), 1.25), no_errors(runs)]
    if "crowd" not in options.skip:
        runs = repeat(options.runs, lambda: compare(["farkle"], rooms=2500, seconds=25))
        table("2500 tables, 1000 moves a second", runs)
        usual = median(figures(steady, "cpu_us_per_move"))
        costs = [cpu / usual for cpu in figures(runs, "cpu_us_per_move")]
        met += [
            verdict("p99, ms", figures(runs, "p99_ms"), 100),
            verdict("KB a connection", figures(runs, "kb_per_connection"), 50),
            verdict("CPU a move, to that at 250 tables", costs, 1.25),
            no_errors(runs),
        ]
    if "rising" not in options.skip:
        runs = repeat(options.runs, lambda: {each: highest_rate(each, 1200) for each in PAIR})
        table("highest rate sustained", runs)
        rates = to_peer(runs, "moves_per_s")
        met.append(verdict("highest rate, to boardgame.io's", rates, 1, at_least=True))
    if "idle" not in options.skip:
        runs = repeat(options.runs, lambda: {"farkle": idle()})
        print()
        met += [
            verdict("idle memory, MB", figures(runs, "memory_mb"), 200),
            verdict("idle CPU, % of a core", figures(runs, "cpu_percent"), 2),
            verdict("ready after, s", figures(runs, "ready_s"), 3),
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
