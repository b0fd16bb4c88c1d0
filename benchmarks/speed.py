"""Farkle Tavern beside Colyseus and boardgame.io, in one run. See docs/performance.md."""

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
IDLE_S = 10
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


def medians(runs: int, measure: Callable[[], dict[str, Figures]]) -> dict[str, Figures]:
    """Errors are added up, so that a bad run can't hide behind two good ones."""
    results = [measure() for _ in range(runs)]
    return {
        target: {
            row: (sum if row == "errors" else median)(result[target][row] for result in results)
            for row, value in figures.items()
            if isinstance(value, int | float)
        }
        for target, figures in results[0].items()
    }


def highest_rate(target: str, first: int) -> Figures:
    """Raises the offered rate by a fifth until under 95% of it is met, or a room has an error."""
    rate, sustained = first, {"moves_per_s": 0.0, "p99_ms": 0.0}
    while True:
        result = compare([target], rate=rate, warmup=3, seconds=5)[target]
        if result["errors"] or result["moves_per_s"] < 0.95 * rate:
            return sustained
        sustained = {row: result[row] for row in sustained}
        rate = round(rate * 1.2)


def idle() -> Figures:
    port = free_port()
    with tempfile.TemporaryDirectory() as data:
        began = time.monotonic()
        up = subprocess.Popen([*UP, "--port", str(port), "--data", data], stdout=subprocess.DEVNULL)
        try:
            wait_until(lambda: is_ready(f"http://127.0.0.1:{port}"))
            ready = time.monotonic() - began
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


def table(title: str, results: dict[str, Figures]) -> None:
    print(f"\n| {title} | {' | '.join(results)} |\n|{' --- |' * (len(results) + 1)}")
    for row, label in ROWS.items():
        if all(row in figures for figures in results.values()):
            print(f"| {label} | {' | '.join(f'{each[row]:.1f}' for each in results.values())} |")


def verdict(what: str, value: float, bound: float, at_least: bool = False) -> bool:
    met = value >= bound if at_least else value <= bound
    target = f"{'at least' if at_least else 'at most'} {bound:g}"
    print(f"{'met   ' if met else 'MISSED'} {what}: {value:.2f} ({target})", flush=True)
    return met


def main() -> None:
    parts = ("steady", "crowd", "rising", "idle")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--skip", nargs="*", choices=parts[1:], default=[])
    options = parser.parse_args()
    runs, met = options.runs, []
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    steady = medians(runs, lambda: compare(list(TARGETS)))
    ours, peer = steady["farkle"], steady["boardgame"]
    table("250 tables, 1000 moves a second", steady)
    cpu = ours["cpu_us_per_move"]
    met += [
        verdict("CPU a move, to boardgame.io's", cpu / peer["cpu_us_per_move"], 1.25),
        verdict("p99, to boardgame.io's", ours["p99_ms"] / peer["p99_ms"], 1),
        verdict("bytes an update", ours["bytes_per_move"] / 4, 1000),
        verdict("errors", ours["errors"], 0),
    ]
    if "crowd" not in options.skip:
        crowd = medians(runs, lambda: compare(["farkle"], rooms=2500, seconds=25))
        table("2500 tables, 1000 moves a second", crowd)
        ours = crowd["farkle"]
        met += [
            verdict("p99, ms", ours["p99_ms"], 100),
            verdict("KB a connection", ours["kb_per_connection"], 50),
            verdict("CPU a move, to that at 250 tables", ours["cpu_us_per_move"] / cpu, 1.25),
            verdict("errors", ours["errors"], 0),
        ]
    if "rising" not in options.skip:
        # Each starts at half of what its CPU a move would allow on one core.
        first = {target: round(5e5 / steady[target]["cpu_us_per_move"]) for target in TARGETS}
        rising = medians(runs, lambda: {each: highest_rate(each, first[each]) for each in TARGETS})
        table("highest rate sustained", rising)
        ratio = rising["farkle"]["moves_per_s"] / rising["boardgame"]["moves_per_s"]
        met.append(verdict("highest rate, to boardgame.io's", ratio, 1.5, at_least=True))
    if "idle" not in options.skip:
        ours = medians(runs, lambda: {"farkle": idle()})["farkle"]
        print()
        met += [
            verdict("idle memory, MB", ours["memory_mb"], 200),
            verdict("idle CPU, % of a core", ours["cpu_percent"], 2),
            verdict("ready after, s", ours["ready_s"], 3),
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
