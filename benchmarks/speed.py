"""Farkle Tavern beside its peers. See docs/developing/performance.md."""

import argparse
import json
import os
import resource
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median

COMPARE = Path(__file__).with_name("peers") / "compare"
UP = [sys.executable, "-m", "farkle_cli", "up", "--host", "127.0.0.1"]
FIRST_RATES = {"boardgame": 1500, "postgres": 150, "farkle": 1500}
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


def to_peer(runs: list[Run], row: str, peer: str = "boardgame") -> list[float]:
    """The machine drifts, so each figure is divided by the peer's from the same run."""
    return [run["farkle"][row] / run[peer][row] for run in runs]


def with_spread(values: list[float]) -> str:
    middle = median(values)
    digits = 0 if middle >= 100 else 1 if middle >= 10 else 2
    return f"{middle:.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def highest_rate(target: str) -> Figures:
    """Raises the offered rate by a fifth until under 95% of it is met, or a room has an error."""
    rate, sustained = FIRST_RATES[target], {"moves_per_s": 0.0, "p99_ms": 0.0}
    while True:
        result = compare([target], rate=rate, warmup=3, seconds=5)[target]
        if not result["errors"] and result["moves_per_s"] >= 0.95 * rate:
            sustained = {row: result[row] for row in sustained}
            rate = round(rate * 1.2)
        elif sustained["moves_per_s"] or rate < 100:
            return sustained
        else:  # a slow machine, for which even the first rate is too high
            rate //= 2


def table(title: str, runs: list[Run]) -> None:
    targets = list(runs[0])
    print(f"\n| {title} | {' | '.join(targets)} |\n|{' --- |' * (len(targets) + 1)}")
    for row, label in ROWS.items():
        if row in runs[0]["farkle"]:
            cells = (with_spread(figures(runs, row, target)) for target in targets)
            print(f"| {label} | {' | '.join(cells)} |")


def verdict(what: str, values: list[float], bound: float, at_least: bool = False) -> bool:
    met = median(values) >= bound if at_least else median(values) <= bound
    target = f"{'at least' if at_least else 'at most'} {bound:.3g}"
    print(f"{'met   ' if met else 'MISSED'} {what}: {with_spread(values)}, {target}", flush=True)
    return met


def no_errors(runs: list[Run]) -> bool:
    """They are added up, so that a bad run can't hide behind two good ones."""
    return verdict("errors", [sum(figures(runs, "errors"))], 0)


def steady(times: int) -> list[bool]:
    runs = repeat(times, lambda: compare(["colyseus", "boardgame", "farkle"]))
    table("250 tables, 1000 moves a second", runs)
    return [
        verdict("CPU a move, to boardgame.io's", to_peer(runs, "cpu_us_per_move"), 1.35),
        verdict("p50, to boardgame.io's", to_peer(runs, "p50_ms"), 5),
        verdict("p99, to boardgame.io's", to_peer(runs, "p99_ms"), 1),
        no_errors(runs),
    ]


def stored(times: int) -> list[bool]:
    runs = repeat(times, lambda: compare(["boardgame", "postgres", "farkle"], rooms=50, rate=200))
    table("50 tables, 200 moves a second", runs)
    costs = to_peer(runs, "cpu_us_per_move", "postgres")
    return [verdict("CPU a move, to that on PostgreSQL", costs, 1 / 3), no_errors(runs)]


def crowd(times: int) -> list[bool]:
    runs = repeat(times, lambda: compare(["farkle"], rooms=2500, seconds=25))
    table("2500 tables, 1000 moves a second", runs)
    return [
        verdict("p99, ms", figures(runs, "p99_ms"), 100),
        verdict("KB a connection", figures(runs, "kb_per_connection"), 50),
        no_errors(runs),
    ]


def rising(times: int) -> list[bool]:
    runs = repeat(times, lambda: {target: highest_rate(target) for target in FIRST_RATES})
    table("highest rate sustained", runs)
    rates = to_peer(runs, "moves_per_s", "postgres")
    return [verdict("highest rate, to that on PostgreSQL", rates, 5, at_least=True)]


def find_postgres() -> str:
    try:
        return subprocess.check_output(["pg_config", "--bindir"], text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        sys.exit("Install PostgreSQL and set POSTGRES_BIN, or add --skip stored rising.")


def main() -> None:
    loads = {load.__name__: load for load in (steady, stored, crowd, rising)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--skip", nargs="*", choices=loads, default=[])
    options = parser.parse_args()
    wanted = [load for name, load in loads.items() if name not in options.skip]
    if (stored in wanted or rising in wanted) and "POSTGRES_BIN" not in os.environ:
        os.environ["POSTGRES_BIN"] = find_postgres()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    met = [each for load in wanted for each in load(options.runs)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
