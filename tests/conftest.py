import asyncio

import pytest

from farkle.clock import CLOCK
from tests.support.player import Player
from tests.support.redis import leaked_keys, redis_for_tests
from tests.support.stack import Stack


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with redis_for_tests(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture(scope="session")
def stack(redis_url, tmp_path_factory):
    """One gateway, lobby and engine for every test that doesn't break them."""
    with Stack(redis_url, tmp_path_factory.mktemp("stack")) as running:
        yield running


@pytest.fixture(autouse=True)
def _clock_starts_unset():
    """A test that reads a tavern's time sets this process's clock, which then stands still."""
    CLOCK.__init__()


@pytest.fixture(autouse=True)
def _shared_stack_stays_sound(request):
    """A test on the shared stack fails if it leaks a key or makes a service log an error."""
    stack = request.getfixturevalue("stack") if "stack" in request.fixturenames else None
    known = stack and stack.errors()
    yield
    if stack:
        assert [line for line in stack.errors() if line not in known] == []
        assert leaked_keys(stack.redis) == []


@pytest.fixture
async def connect():
    """`await connect(url, token=...)` gives a Player who is disconnected after the test."""
    players = []

    async def connect(url, hello=True, **fields):
        players.append(await (Player.connect if hello else Player.open)(url, **fields))
        return players[-1]

    yield connect
    await asyncio.gather(*(player.close() for player in players))
