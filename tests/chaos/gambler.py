"""Someone who plays the regulars for stakes, and keeps their own account of what they are owed."""

import asyncio
import json
from collections import Counter
from random import Random

from tests.chaos.client import STUCK_S, Client, RefusedError
from tests.chaos.witness import Witness
from tests.support.player import next_move


class Gambler:
    def __init__(self, evening, random):
        self.evening, self.random = evening, random
        self.token = None
        self.purse, self.dice, self.won, self.lost = 20, Counter(), Counter(), Counter()

    async def play(self):
        cast = json.loads(await self.evening.get("regulars"))["regulars"]
        while not self.evening.closing and await self._visit(self._pick(cast)):
            # Otherwise the next stake goes down while the last may still be in the outbox.
            if self.random.random() < 0.3:
                self.evening.faults += await self.miscounted()

    async def miscounted(self):
        if self.token is None:
            return []
        road = json.loads(await self.evening.get("road", self.token) or "{}")
        tallies = {
            regular: {"won": self.won[regular], "lost": self.lost[regular]}
            for regular in self.won + self.lost
        }
        wanted = {"purse": self.purse, "dice": dict(self.dice), "tallies": tallies, "stake": None}
        found = {field: road.get(field) for field in wanted}
        return [] if found == wanted else [f"a purse holds {found}, not {wanted}"]

    def _pick(self, cast):
        reached = cast[: len(self.won) + 1]
        return self.random.choice([each for each in reached if each["stake"] <= self.purse][-2:])

    async def _visit(self, regular):
        """False after a fault."""
        evening, witness = self.evening, Witness(self.evening.faults)
        client = Client(evening.gateways, Random(self.random.random()), witness, evening.tally)
        client.token, client.room = self.token, ""
        socket = asyncio.create_task(client.stay_connected())
        try:
            won = await self._game(client, regular)
        except TimeoutError:
            witness.require(False, f"stuck against {regular['id']} at {client.state}")
        except RefusedError as refusal:
            witness.require(False, f"against {regular['id']}, {refusal}")
        finally:
            socket.cancel()
        self.token = client.token
        if witness.sound:
            self._count(regular, won)
        return witness.sound

    async def _game(self, client, regular):
        dice = [*self.dice.elements(), *["plain"] * 6][:6]
        await client.do("create", name="Ada", regular=regular["id"], dice=dice)
        while not client.state["winners"]:
            state, seq = client.state, client.seq
            if client.id not in state["waiting_for"]:
                async with asyncio.timeout(STUCK_S):
                    await client.until(lambda seq=seq: client.seq != seq)
            elif self.random.random() < 0.03:
                break
            else:
                await client.do(**next_move(state))
        won = client.state["winners"] == [client.id]
        await client.do("leave")
        return won

    def _count(self, regular, won):
        if won and not self.won[regular["id"]]:
            self.dice.update(regular["prize"])
        self.purse += regular["winnings"] if won else -regular["stake"]
        (self.won if won else self.lost)[regular["id"]] += 1
        self.evening.tally["stakes"] += 1
