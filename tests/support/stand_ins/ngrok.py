"""Stands in for ngrok's SDK: a reverse proxy on STAND_IN_ADDRESS that adds ngrok's headers."""

import asyncio
import contextlib
import os
from functools import partial

refusals = int(os.environ.get("STAND_IN_REFUSALS", 0))


class Listener:
    def __init__(self, server):
        self._server = server

    def url(self):
        return "https://dice.ngrok.test"

    async def close(self):
        self._server.close()


async def forward(address, *, authtoken_from_env):
    global refusals
    assert authtoken_from_env
    if refusals:
        refusals -= 1
        token = os.environ["NGROK_AUTHTOKEN"]
        raise ValueError("failed to connect session", f"Your authtoken: {token}\n", "ERR_NGROK_105")
    host, port = os.environ["STAND_IN_ADDRESS"].split(":")
    return Listener(await asyncio.start_server(partial(_relay, address), host, port))


async def _relay(address, from_guest, to_guest):
    head = (await from_guest.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    head = [line for line in head if not line.lower().startswith("host:")]
    head += ["Host: dice.ngrok.test", "X-Forwarded-Host: dice.ngrok.test"]
    head += ["X-Forwarded-For: 203.0.113.7", "X-Forwarded-Proto: https"]
    from_gateway, to_gateway = await asyncio.open_connection(*address.split(":"))
    to_gateway.write("\r\n".join([*head, "", ""]).encode())
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.gather(_pipe(from_guest, to_gateway), _pipe(from_gateway, to_guest))


async def _pipe(source, sink):
    with contextlib.closing(sink), contextlib.suppress(ConnectionError):
        while data := await source.read(65536):
            sink.write(data)
