"""Keeps child processes running, stops them in order, and leaves none behind."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from farkle_cli.host.signals import uninterrupted

STOP_SECONDS = 8
"""How long a child may drain before it is killed."""
STEADY_SECONDS = 10
"""A child that lived this long had started well, and is restarted without a pause."""
LONGEST_PAUSE = 5
LONGEST_LOG_BYTES = 1_000_000

# A shell that is told the children's process groups after every change. Its input ends when the
# supervisor does, even by SIGKILL, and it then kills the groups last named. Works on macOS too.
_REAPER = (
    'while read -r line; do last=$line; done; for id in $last; do kill -s KILL -- "-$id"; done'
)


@dataclass(eq=False)
class Child:
    name: str
    command: Sequence[str]
    env: Mapping[str, str] | None = None
    stop_order: int = 0
    """Lower ones have ended before higher ones are asked to."""
    log: Path | None = None
    """The child's output is added to this file. Otherwise it joins the supervisor's."""
    final_status: int | None = None
    """The exit status by which the child asks not to be restarted."""
    again_after: float | None = None
    """A chore is run again this many seconds after it has ended with `final_status`."""

    process: subprocess.Popen[bytes] | None = None
    started_at: float = 0
    restart_at: float | None = None
    quick_deaths: int = 0
    log_start: int = 0
    last_status: int | None = None

    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def output(self) -> str:
        """What it has logged since its latest start."""
        return self.log.read_bytes()[self.log_start :].decode(errors="replace") if self.log else ""


class Supervisor:
    def __init__(self, inherited: int) -> None:
        """Every child holds the file descriptor `inherited` open for as long as it lives."""
        self._inherited = inherited
        self._children: list[Child] = []

    def __enter__(self) -> Self:
        self._reaper = subprocess.Popen(
            ["/bin/sh", "-c", _REAPER],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.stop_all()
        finally:
            self._reaper.communicate()

    def start(self, *children: Child) -> None:
        for child in children:
            self._children.append(child)
            self._spawn(child)

    def tend(self) -> Iterator[tuple[Child, int]]:
        """Yields each child that has just died, with its status. A later call restarts it."""
        now = time.monotonic()
        for child in self._children:
            if child.process and (status := child.process.poll()) is not None:
                self._reap(child)
                if status == child.final_status:
                    child.restart_at = child.again_after and now + child.again_after
                    continue
                steady = now - child.started_at >= STEADY_SECONDS
                child.quick_deaths = 0 if steady else child.quick_deaths + 1
                child.restart_at = now + min(LONGEST_PAUSE, 0.2 * max(0, child.quick_deaths - 1))
                yield child, status
            elif child.restart_at is not None and child.restart_at <= now:
                self._spawn(child)

    def stop(self, *children: Child) -> None:
        running = [child.process for child in children if child.process]
        for process in running:
            process.terminate()
            process.send_signal(signal.SIGCONT)
        deadline = time.monotonic() + STOP_SECONDS
        for process in running:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0, deadline - time.monotonic()))
        for child in children:
            self._reap(child)
            self._children.remove(child)

    @uninterrupted()
    def stop_all(self, but: Child | None = None) -> None:
        going = [child for child in self._children if child is not but]
        for order in sorted({child.stop_order for child in going}):
            self.stop(*(child for child in going if child.stop_order == order))

    def run_once(self, child: Child, seconds: float) -> bool:
        """False if it had not ended in that time, and was stopped."""
        self.start(child)
        deadline = time.monotonic() + seconds
        while (running := child.is_running()) and time.monotonic() < deadline:
            time.sleep(0.02)
        self.stop(child)
        return not running

    @uninterrupted()
    def _spawn(self, child: Child) -> None:
        if child.log and child.log.exists() and child.log.stat().st_size > LONGEST_LOG_BYTES:
            child.log.replace(f"{child.log}.1")
        with open(child.log or os.devnull, "ab") as log:
            child.log_start = log.tell()
            child.process = subprocess.Popen(
                child.command,
                env=child.env,
                stdin=subprocess.DEVNULL,
                stdout=log if child.log else None,
                stderr=log if child.log else None,
                pass_fds=[self._inherited],
                # Else Ctrl-C would reach all at once, and Redis would stop before the rest.
                start_new_session=True,
            )
        child.started_at, child.restart_at = time.monotonic(), None
        self._tell_reaper()

    def _reap(self, child: Child) -> None:
        if child.process is None:
            return
        # The whole group: Redis forks to rewrite its file. macOS refuses a group of the dead.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.process.pid, signal.SIGKILL)
        child.last_status = child.process.wait()
        child.process = None
        self._tell_reaper()

    def _tell_reaper(self) -> None:
        assert self._reaper.stdin
        groups = " ".join(str(child.process.pid) for child in self._children if child.process)
        with suppress(BrokenPipeError):
            self._reaper.stdin.write(f"{groups}\n".encode())


def describe_exit(status: int) -> str:
    return f"ended with status {status}" if status >= 0 else f"was ended by signal {-status}"
