"""A bare websocket client that shows exactly what is on the wire. It never resends by itself."""

import asyncio
import contextlib
import json
import secrets

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE_S = 20


class Player:
    """`await Player.connect(stack.url)`, or the `connect` fixture, which also closes it."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.update = None
        self.id = self.token = None
        self.closed = False
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, url, path="/api/v1/ws", **options):
        """A socket that has not said hello."""
        return cls(await connect(url.replace("http", "ws", 1) + path, proxy=None, **options))

    @classmethod
    async def connect(cls, url, **hello):
        player = await cls.open(url)
        await player.hello(**hello)
        return player

    async def hello(self, **hello):
        await self.send(type="hello", **hello)
        self.welcome = await self.hears(lambda message: message["type"] == "welcome")
        self.id, self.token = self.welcome["player"], self.welcome["token"]
        if "room" in self.welcome:
            await self.until(lambda state: True)

    @property
    def state(self):
        return self.update["state"]

    @property
    def room(self):
        return self.update["room"]

    @property
    def events(self):
        return [event for message in self.heard for event in message.get("events", ())]

    def seat(self, seat_id=None):
        return next(seat for seat in self.state["players"] if seat["id"] == (seat_id or self.id))

    async def send(self, **frame):
        await self.socket.send(json.dumps(frame))

    async def ask(self, type, **fields):
        """The command's answer, be it an update or an error."""
        frame = {"id": secrets.token_hex(8), "type": type, **fields}
        start = len(self.heard)
        await self.send(**frame)
        return await self.hears(lambda message: message.get("cause") == frame["id"], start)

    async def do(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] != "error", answer
        return answer

    async def refused(self, type, **fields):
        """The error's code."""
        answer = await self.ask(type, **fields)
        assert answer["type"] == "error", answer
        assert answer["message"]
        return answer["code"]

    async def move(self):
        return await self.do(**next_move(self.state))

    async def hears(self, test, start=0):
        """The first message from `start` on that passes the test."""
        return await self._wait(lambda: next(filter(test, self.heard[start:]), None))

    async def until(self, test):
        await self._wait(lambda: self.update and test(self.state))
        return self.state

    async def caught_up_with(self, other):
        await self._wait(lambda: self.update and self.update["seq"] >= other.update["seq"])

    async def wait_closed(self):
        """The close code."""
        await self._wait(lambda: self.closed)
        return self.socket.close_code

    async def close(self):
        await self.socket.close()
        await self._reader

    async def _wait(self, condition):
        try:
            async with asyncio.timeout(PATIENCE_S):
                while not (result := condition()):
                    if self.closed:
                        raise ConnectionError(f"the socket closed; last heard {self.heard[-1:]}")
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise AssertionError(f"it never came; last heard {self.heard[-2:]}") from None
        return result

    async def _read(self):
        with contextlib.suppress(ConnectionClosed):
            async for text in self.socket:
                message = json.loads(text)
                self.heard.append(message)
                if message["type"] == "update" and (
                    not self.update
                    or message["room"] != self.room
                    or message["seq"] >= self.update["seq"]
                ):
                    self.update = message
                self._news.set()
        self.closed = True
        self._news.set()


async def insist(player, **frame):
    """The answer, after resending for as long as it is `unavailable`."""
    for _ in range(20):
        if (answer := await player.ask(**frame)).get("code") != "unavailable":
            return answer
    raise AssertionError(f"{frame} was never answered")


def next_move(state, bank_at=300):
    """Keep the most, and bank from `bank_at` on."""
    turn = state["turn"]
    if not turn["options"]:
        return {"type": "roll", "step": state["step"]}
    best = max(turn["options"], key=lambda option: option["points"])
    banks = best.get("can_bank", True) and turn["points"] + best["points"] >= bank_at
    return {"type": "bank" if banks else "roll", "keep": best["keep"], "step": state["step"]}


async def seat_all(players, **create):
    """The first opens a table, and the others join it."""
    host, *guests = players
    await host.do("create", name="Ada", **create)
    for guest, name in zip(guests, ("Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"), strict=False):
        await guest.do("join", room=host.room, name=name)
    await in_step(players)
    return players


async def in_step(players):
    """Waits until all have heard the latest update that any of them has, and returns its state."""
    ahead = max(players, key=lambda player: player.update["seq"])
    for player in players:
        await player.caught_up_with(ahead)
    return ahead.state


def to_move(players, state):
    owners = {seat["owner"] for seat in state["players"] if seat["id"] in state["waiting_for"]}
    return next((player for player in players if player.id in owners), None)


async def play_until(players, test=lambda state: state["phase"] == "finished"):
    """Plays for whichever of them is to move. Bots and the house are waited for."""
    while not test(state := await in_step(players)):
        if player := to_move(players, state):
            await player.move()
        else:
            await players[0].until(lambda later, state=state: later != state)
    return state
