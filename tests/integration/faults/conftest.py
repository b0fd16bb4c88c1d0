"""Every test here breaks something, so each has a Redis and services of its own."""

import contextlib

import pytest

from tests.support.forked import ForkedStack
from tests.support.redis import LocalRedis


@pytest.fixture
def server(tmp_path):
    with LocalRedis(tmp_path / "redis") as running:
        yield running


@pytest.fixture
def start(server, tmp_path):
    """`start(engines=2, ...)` gives a Stack. The test fails if a service logs an error."""
    with contextlib.ExitStack() as cleanup:

        def start(errors_expected=False, **settings):
            stack = cleanup.enter_context(ForkedStack(server.url, tmp_path, **settings))
            if not errors_expected:
                cleanup.callback(_assert_no_errors, stack)
            return stack

        yield start


def _assert_no_errors(stack):
    assert stack.errors() == []
