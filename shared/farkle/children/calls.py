"""Calls a function in a child process. It is sent by name, so it must be a module's own."""

import logging
from collections.abc import Callable
from typing import NoReturn, TypeVar, TypeVarTuple, cast

from farkle.children.child import Child
from farkle.children.fair_queue import Waiter
from farkle.children.pipe import Parent
from farkle.clock import CLOCK
from farkle.logs import configure_logs
from farkle.rules.refusals import Refusal

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


async def call_in(
    child: Child, waiter: Waiter, work: Callable[[*_Arguments], _T], *arguments: *_Arguments
) -> _T | Refusal:
    """Gives what `work` returns, or the refusal that it raises. Raises `NoAnswer`."""
    call = vars(CLOCK), work, arguments
    return cast("_T | Refusal", await child.ask(waiter, lambda send: send(call)))


def serve_calls(service: str, on_failure: Refusal) -> NoReturn:
    """The child's whole life. `on_failure` answers a call that raises anything but a refusal."""
    configure_logs(service, "WARNING")
    parent = Parent()
    while True:
        clock, work, arguments = parent.receive()
        vars(CLOCK).update(clock)  # a child has no Redis to ask the time of
        try:
            outcome = work(*arguments)
        except Refusal as refusal:
            outcome = refusal
        except Exception:
            log.exception("a call in a child process failed", extra={"call": work.__name__})
            outcome = on_failure
        parent.send(outcome)
