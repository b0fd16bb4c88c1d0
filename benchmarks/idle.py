"""What `farkle up` takes while nobody is there: CPU, memory and disk, Redis included."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tests.support.stack import is_ready
from tests.support.waiting import free_port, wait_until

UP = [sys.executable, "-m", "farkle_cli", "up", "--host", "127.0.0.1", "--no-open"]
AS_INSTALLED = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
"""An installed tavern loads compiled modules. Compiling them takes time, and leaves a few MB."""
SETTLING_S = 5
"""A tavern that has just opened looks whether it needs a backup, and is idle only after that."""
IDLE_S = 60
"""Open time is stored once a minute, so a shorter look could miss the only write."""
CPU, MEMORY, DISK = "CPU, % of a core", "memory (PSS), MB", "bytes a second to disk"
UNDER = {CPU: 1, MEMORY: 200, DISK: 41}


def idle(seconds: float) -> dict[str, float]:
    port = free_port()
    with tempfile.TemporaryDirectory() as data:
        began = time.monotonic()
        command = [*UP, "--port", str(port), "--data", data]
        up = subprocess.Popen(command, env=AS_INSTALLED, stdout=subprocess.DEVNULL)
        try:
            wait_until(lambda: is_ready(f"http://127.0.0.1:{port}"))
            ready = time.monotonic() - began
            time.sleep(SETTLING_S)
            return {"ready after, s": ready, **watch(psutil.Process(up.pid), Path(data), seconds)}
        finally:
            up.terminate()
            up.wait()


def watch(up: psutil.Process, data: Path, seconds: float) -> dict[str, float]:
    """Prints each process's part, and gives the sums."""
    tree = [up, *up.children(recursive=True)]
    before, stored = {each: _cpu_seconds(each) for each in tree}, _bytes_in(data)
    time.sleep(seconds)
    tree = [each for each in tree if each.is_running()]
    cpu = [(_cpu_seconds(each) - before[each]) / seconds * 100 for each in tree]
    memory = [each.memory_full_info().pss / 2**20 for each in tree]
    for each, percent, megabytes in zip(tree, cpu, memory, strict=True):
        name = next((word for word in each.cmdline() if word.startswith("farkle")), each.name())
        print(f"  {name:16} {percent:.2f}% {megabytes:6.1f} MB", flush=True)
    return {CPU: sum(cpu), MEMORY: sum(memory), DISK: (_bytes_in(data) - stored) / seconds}


def _cpu_seconds(process: psutil.Process) -> float:
    """From Linux's scheduler, since the usual figure moves in steps of 10 ms."""
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def _bytes_in(folder: Path) -> int:
    return sum(each.stat().st_size for each in folder.rglob("*") if each.is_file())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=IDLE_S)
    options = parser.parse_args()
    runs = []
    for number in range(options.runs):
        print(f"run {number + 1}")
        runs.append(idle(options.seconds))
    missed = False
    for row in runs[0]:
        values = [run[row] for run in runs]
        line = f"{row}: {median(values):.2f} ({min(values):.2f} to {max(values):.2f})"
        if row in UNDER and median(values) >= UNDER[row]:
            line, missed = f"{line} MISSED: not under {UNDER[row]}", True
        print(line)
    sys.exit(missed)


if __name__ == "__main__":
    main()
