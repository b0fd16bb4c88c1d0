import asyncio
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import pytest

from farkle.client import Client
from tests.support.stack import Stack


@pytest.fixture(autouse=True)
def own_token_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture
async def client():
    """`await client(link)` gives a connected Client that is closed after the test."""
    async with AsyncExitStack() as clients:
        yield lambda link, **options: clients.enter_async_context(Client(link, **options))


@pytest.fixture(scope="session")
def locked_url(stack, tmp_path_factory):
    """A second gateway to the shared stack, whose passphrase is "open sesame"."""
    folder = tmp_path_factory.mktemp("locked")
    with Stack(stack.redis_url, folder, lobbies=0, engines=0, passphrase="open sesame") as locked:
        locked.wait_ready()
        yield locked.url


class Relay:
    """Serves the stack under a sub-path, over a line that a test can break."""

    def __init__(self, target):
        self.target, self.writers = urlsplit(target), []
        self.deaf = self.down = False

    async def serve(self, reader, writer):
        if self.down:
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target.port)
        self.writers += [writer, far_writer]
        await asyncio.gather(
            self.carry(reader, far_writer, lambda data: data.replace(b"GET /dice/", b"GET /", 1)),
            self.carry(far_reader, writer, lambda data: b"" if self.deaf else data),
            return_exceptions=True,
        )

    async def carry(self, reader, writer, change):
        while data := await reader.read(65536):
            writer.write(change(data))
        writer.close()

    def cut(self):
        self.deaf = False
        while self.writers:
            self.writers.pop().transport.abort()


@pytest.fixture
async def relay(stack):
    relay = Relay(stack.url)
    server = await asyncio.start_server(relay.serve, "127.0.0.1", 0)
    relay.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/dice"
    yield relay
    server.close()
    relay.cut()
