"""A Stack whose services are forked from a process that has done their imports.

They are ordinary processes, but start in milliseconds, so a test can kill hundreds of them.
"""

import multiprocessing
import os
import signal

from farkle.timeouts import TIMEOUTS
from tests.support.flaws import run_with
from tests.support.stack import Process, Stack
from tests.support.waiting import free_port

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *(f"farkle_{kind}.main" for kind in ("gateway", "lobby", "engine")),
        *("pytest", "uvloop", "uvicorn.lifespan.off", "uvicorn.protocols.http.auto"),
    ]
)
_RECOVERY = ("renew", "lease", "abandoned", "reclaim", "janitor_round", "dead_consumer")
"""These timeouts only make sense in proportion, so they shrink together."""


def _run(flaw, kind, settings, log):
    """`timeout_scale` and `timeouts` are passed with the settings, but only tests have them."""
    scale = settings.pop("timeout_scale", 1)
    for name in _RECOVERY:
        setattr(TIMEOUTS, name, getattr(TIMEOUTS, name) * scale)
    for name, seconds in settings.pop("timeouts", {}).items():
        setattr(TIMEOUTS, name, seconds)
    run_with(flaw, kind, settings, log)


class Fork:
    """As much of `subprocess.Popen` as tests use."""

    def __init__(self, *arguments):
        self._child = _FORKS.Process(target=_run, args=arguments, daemon=True)
        self._child.start()
        self.pid = self._child.pid

    def poll(self):
        return self._child.exitcode

    def wait(self, timeout=None):
        self._child.join(timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self._child.kill()

    def terminate(self):
        self.send_signal(signal.SIGTERM)


class ForkedProcess(Process):
    def __init__(self, kind, settings, log, flaw):
        self.flaw = flaw
        super().__init__(kind, settings, log)

    def start(self):
        self.log.touch()
        self.process = Fork(self.flaw, self.kind, self.settings, self.log)


class ForkedStack(Stack):
    def add(self, kind, flaw=None, **settings):
        """`flaw` is one of tests/support/flaws.py."""
        self.folder.mkdir(parents=True, exist_ok=True)
        log = self.folder / f"{kind}-{len(self.processes)}.log"
        own = self.settings | {"port": free_port()} | settings
        self.processes.append(ForkedProcess(kind, own, log, flaw))
        return self.processes[-1]
