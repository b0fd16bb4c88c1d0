"""Two friends who play each other for coins, and keep their own account of both purses."""

import asyncio
import json
from random import Random

from tests.chaos.client import Client, RefusedError
from tests.chaos.witness import Witness
from tests.support.player import next_move

_SHORT_GAME = {"target": 500, "ending": "first", "opening_die": False}


class Bettors:
    def __init__(self, evening, random):
        self.evening, self.random = evening, random
        self._begin_anew()

    def _begin_anew(self):
        self.tokens, self.purses = [None, None], [20, 20]

    async def play(self):
        while not self.evening.closing and await self._visit():
            # Otherwise the next coins go down while the last may still be in the outbox.
            if self.random.random() < 0.3 or 0 in self.purses:
                self.evening.faults += await self.miscounted()
            if 0 in self.purses:
                self._begin_anew()

    async def miscounted(self):
        if None in self.tokens:
            return []
        roads = [json.loads(await self.evening.get("road", each) or "{}") for each in self.tokens]
        found = [(road.get("purse"), road.get("pledges")) for road in roads]
        wanted = [(purse, None) for purse in self.purses]
        return [] if found == wanted else [f"two friends' purses hold {found}, not {wanted}"]

    async def _visit(self):
        """False after a fault."""
        evening, witness = self.evening, Witness(self.evening.faults)
        friends = [
            Client(evening.gateways, Random(self.random.random()), witness, evening.tally)
            for _ in self.tokens
        ]
        for friend, token in zip(friends, self.tokens, strict=True):
            friend.token, friend.room = token, ""
        sockets = [asyncio.create_task(friend.stay_connected()) for friend in friends]
        try:
            await self._wager(*friends)
        except TimeoutError:
            witness.require(False, f"a wager is stuck at {[each.state for each in friends]}")
        except RefusedError as refusal:
            witness.require(False, f"at a wager's table, {refusal}")
        finally:
            for socket in sockets:
                socket.cancel()
        self.tokens = [friend.token for friend in friends]
        return witness.sound

    async def _wager(self, ada, bo):
        await ada.do("create", name="Ada", rules=_SHORT_GAME, patient=True)
        await bo.do("join", room=ada.room, name="Bo")
        coins, seated = self.random.randint(1, min(self.purses)), [ada, bo]
        for friend in seated:
            await friend.do("wager", coins=coins)
        if self.random.random() < 0.2:
            await self.random.choice(seated).do("wager", coins=0)
        else:
            won = coins if await self._winner(seated) is ada else -coins
            self.purses = [self.purses[0] + won, self.purses[1] - won]
            self.evening.tally["wagers"] += 1
        for friend in seated:
            await friend.do("leave")

    async def _winner(self, seated):
        """Someone who walks out is taken off `seated`."""
        by_id = {friend.id: friend for friend in seated}
        state = (await seated[0].do("start"))["state"]
        while not state["winners"]:
            mover = by_id[state["waiting_for"][0]]
            if self.random.random() < 0.05:
                await mover.do("leave")
                seated.remove(mover)
                return seated[0]
            state = (await mover.do(**next_move(state)))["state"]
        return by_id[state["winners"][0]]
