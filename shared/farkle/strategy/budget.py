"""Lets a caller stop a long calculation. The parts that were finished stay in their caches."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_spent: ContextVar[Callable[[], bool]] = ContextVar("is_spent", default=lambda: False)


class OutOfTime(Exception):
    """The budget was spent before the answer was found."""


@contextmanager
def budget(is_spent: Callable[[], bool]) -> Iterator[None]:
    before = _is_spent.set(is_spent)
    try:
        yield
    finally:
        _is_spent.reset(before)


def check_budget() -> None:
    """For each round of a loop that rules or dice can make long."""
    if _is_spent.get()():
        raise OutOfTime
