"""A player as the contract describes one: it reconnects with its token, and resends by id."""

import asyncio
import contextlib
import json
import secrets
import time

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

STUCK_S = 60
"""A table that makes no progress for this long fails the run."""
_ANSWER_S = 7
"""Longer than the server's promise of 5 s, so only a frozen gateway is given up on."""
_SOCKET = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": 3}


class RefusedError(Exception):
    pass


class Client:
    def __init__(self, gateways, random, witness, tally):
        self.gateways, self.random, self.witness, self.tally = gateways, random, witness, tally
        self.id = self.token = self.room = self.state = self._socket = None
        self.seq = 0
        self._answers = {}
        self._news = asyncio.Event()

    async def stay_connected(self):
        while True:
            url = self.random.choice(self.gateways()).replace("http", "ws", 1) + "/api/v1/ws"
            with contextlib.suppress(OSError, WebSocketException):
                socket = await connect(url, **_SOCKET)
                try:
                    await self._listen(socket)
                finally:
                    socket.transport.abort()
                    self._socket = None
                    self._news.set()
            await asyncio.sleep(self.random.uniform(0.05, 0.5))

    async def until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def ask(self, type, **fields):
        """The answer, however many sendings it takes. Now and then it makes trouble itself."""
        frame = {"id": secrets.token_hex(8), "type": type, **fields}
        whim, began = self.random.random(), time.monotonic()
        if whim < 0.005:
            await self._send(frame)
            self._hang_up()
        answer = await self._insist(frame)
        self.tally.slowest_s = max(self.tally.slowest_s, time.monotonic() - began)
        if whim > 0.97:
            self.tally["resent on purpose"] += 1
            await self._insist(frame)
        return answer

    async def do(self, type, **fields):
        """Like `ask`, for a command that must succeed, and in good time."""
        async with asyncio.timeout(STUCK_S):
            answer = await self.ask(type, **fields)
        if answer["type"] == "error":
            raise RefusedError(f"{type} was refused: {answer}")
        return answer

    async def _insist(self, frame):
        while True:
            self._answers[frame["id"]] = None
            socket = await self._send(frame)
            try:
                async with asyncio.timeout(_ANSWER_S):
                    await self.until(
                        lambda socket=socket: self._answers[frame["id"]] or self._socket != socket
                    )
            except TimeoutError:
                self._hang_up()
            answer = self._answers.pop(frame["id"])
            if answer and answer.get("code") != "unavailable":
                return answer
            self.tally["resent in doubt"] += 1

    async def _send(self, frame):
        await self.until(lambda: self._socket)
        socket = self._socket
        with contextlib.suppress(WebSocketException):
            await socket.send(json.dumps(frame))
        return socket

    def _hang_up(self):
        if socket := self._socket:
            self._socket = None
            socket.transport.abort()

    async def _listen(self, socket):
        await socket.send(json.dumps({"type": "hello", "token": self.token, "room": self.room}))
        async with asyncio.timeout(_ANSWER_S):
            welcome = json.loads(await socket.recv())
        if welcome["type"] != "welcome":
            return
        if self.id:
            self.tally["reconnections"] += 1
            self.witness.require(welcome["player"] == self.id, "a token was forgotten")
        self.id, self.token, self._socket = welcome["player"], welcome["token"], socket
        self._news.set()
        first = True
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "update":
                self.witness.saw(message)
                if first:
                    self.witness.require(message["seq"] >= self.seq, "a room's seq went back")
                if first or message["seq"] > self.seq:
                    self.room, self.seq = message["room"], message["seq"]
                    self.state, first = message["state"], False
            if cause := message.get("cause"):
                self.witness.heard_answer(message)
                if cause in self._answers:
                    self._answers[cause] = message
            self._news.set()
