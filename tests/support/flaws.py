"""Flaws to run a worker with. The product has no setting that could do any of this."""

import asyncio
import faulthandler
import hashlib
import os
import runpy
import signal
from importlib import import_module

POISON = "poison"
"""The id of the command that kills a worker with the flaw "dies"."""
FREEZE = "freeze"


def run_with(flaw, kind, settings, log):
    """What `python -m farkle_KIND` does, in a forked process. `flaw` may be None."""
    with log.open("a") as file:
        for output in (1, 2):
            os.dup2(file.fileno(), output)
    faulthandler.enable(2)
    for name in [name for name in os.environ if name.startswith("FARKLE_")]:
        del os.environ[name]
    os.environ |= {f"FARKLE_{name.upper()}": str(value) for name, value in settings.items()}
    if flaw:
        flaw(kind)
    runpy.run_module(f"farkle_{kind}", run_name="__main__")


def no_version_check(kind):
    _cut_from_commit(b"(redis.call('HGET', key, 'stamp') or '') ~= expected")


def no_id_check(kind):
    _cut_from_commit(b"redis.call('LPOS', seen, command_id)")


def no_result_check(kind):
    _cut_from_commit(b"redis.call('HEXISTS', key, unless_field) == 1")


def no_copy_on_write(kind):
    _cut_from_commit(b"not preserve(snapshots, KEYS)")


def no_deliveries(kind):
    """A lobby that decides commands, and leaves their letters in the outbox."""
    from farkle.store.worker.outbox import Outbox

    Outbox.run = lambda self: asyncio.Event().wait()


def dies(kind):
    _signal_when(kind, signal.SIGKILL, lambda request: request.id == POISON)


def dies_of_ticks(kind):
    _signal_when(kind, signal.SIGKILL, lambda request: request.command.type == "tick")


def freezes(kind):
    """Once, between loading a command's room and committing."""
    unmet = {FREEZE: True}
    _signal_when(kind, signal.SIGSTOP, lambda request: unmet.pop(request.id, False))


def _cut_from_commit(condition):
    from farkle.store.redis.scripts.commits import _COMMIT as COMMIT

    assert COMMIT.source.count(condition) == 1, "commit.lua no longer has this check"
    COMMIT.source = COMMIT.source.replace(condition, b"false")
    COMMIT._sha = hashlib.sha1(COMMIT.source).hexdigest()


def _signal_when(kind, number, matches):
    main = import_module(f"farkle_{kind}.main")
    decide = main.decide

    def flawed(room, request, *rest, **options):
        if matches(request):
            os.kill(os.getpid(), number)
        return decide(room, request, *rest, **options)

    main.decide = flawed
