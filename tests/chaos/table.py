"""One table's evening: each player acts only on what their own socket has told them."""

import asyncio
import contextlib
import time
from random import Random

from tests.chaos.client import STUCK_S, Client
from tests.chaos.club import TableClub
from tests.chaos.model import PRESETS
from tests.chaos.witness import Witness
from tests.support.player import next_move

_OVERTAKEN = ("stale", "wrong_phase")
"""The refusals that a good move may get when somebody left just before it."""


class Table:
    def __init__(self, evening, random):
        self.evening, self.random = evening, random
        self.witness = Witness(evening.faults)
        self.preset = random.choice(list(PRESETS))
        self.target = random.choice([1000, 2000, 3000])
        seats = 2 if self.preset == "duel" else random.randint(2, 4)
        self.has_bot = seats > 2 and random.random() < 0.25
        self.clients = [
            Client(evening.gateways, Random(random.random()), self.witness, evening.tally)
            for _ in range(seats - self.has_bot)
        ]
        self.leaver = self.clients[-1] if seats > 2 and random.random() < 0.5 else None
        self.games = []
        self._wanted = random.randint(1, 3)
        self._moved_at = time.monotonic()
        self._over = False
        self.club = random.choice([None, TableClub(at_table=False), TableClub(at_table=True)])

    async def play(self):
        async with asyncio.TaskGroup() as group:
            sockets = [group.create_task(client.stay_connected()) for client in self.clients]
            playing = group.create_task(self._sit_and_play())
            while self.witness.sound and not playing.done():
                await asyncio.wait([playing], timeout=0.25)
                if time.monotonic() - self._moved_at > STUCK_S:
                    self.witness.require(False, f"stuck at {self._views()}")
            finished = self.witness.sound
            for task in (playing, *sockets):
                task.cancel()
        if finished:
            await self.evening.tell_profile(self.clients[0].token, self.games[-1])
            records = [await self.evening.record_of(game) for game in self.games]
            if self.witness.require(all(records), "a finished game has no record"):
                self.witness.compare(records, self.preset, self.target)
                if self.club:
                    self.club.records = records
                    self.evening.clubs.append(self.club)
                    self.evening.tally["club games"] += len(records)
            self.evening.tally["games"] += len(records)

    async def _sit_and_play(self):
        host, *guests = self.clients
        rules = {"target": self.target}
        club = None
        if self.club and not self.club.at_table:
            club = await self._found_club(host)
            for number, guest in enumerate(guests):
                await self._do(guest, "join_club", club=club, member_name=f"Guest {number}")
        await self._do(host, "create", name="Host", preset=self.preset, rules=rules, club=club)
        for number, guest in enumerate(guests):
            entropy = str(self.random.random())
            await self._do(guest, "join", room=host.room, name=f"Guest {number}", entropy=entropy)
        if self.has_bot:
            await self._do(host, "add_bot", level="steady")
        async with asyncio.TaskGroup() as group:
            for guest in guests:
                group.create_task(self._take_part(guest))
            await self._take_part(host)
            await self._do(host, "chat", text="Good night")  # which wakes whoever is waiting

    async def _take_part(self, client):
        while not self._over:
            state, seq, whim = client.state, client.seq, client.random.random()
            if client is self.leaver and state["phase"] == "playing" and whim < 0.02:
                await self._do(client, "leave")
                self.evening.tally["leaves"] += 1
                return
            if whim > 0.97:
                await self._do(client, "chat", text=f"Throw {seq}")
            elif client.id in state["waiting_for"]:
                await self._move(client, next_move(state, client.random.choice([300, 600])))
            elif client is self.clients[0] and not state["waiting_for"]:
                await self._start_or_end(client)
            else:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(1):
                        await client.until(lambda seq=seq: client.seq != seq)

    async def _found_club(self, host, **fields):
        answer = await self._do(host, "found_club", name="Club", member_name="Host", **fields)
        self.club.link = answer["club"]
        return self.club.link

    async def _start_or_end(self, host):
        if self.games and self.club and not self.club.link:
            await self._found_club(host, from_table=True)
        if self.games and (len(self.games) == self._wanted or self.evening.closing):
            self._over = True
        else:
            answer = await self._do(host, "start", entropy=str(self.random.random()))
            self.games.append(answer["state"]["game"])

    async def _move(self, client, move):
        answer = await client.ask(**move)
        if answer["type"] == "update":
            self.witness.accepted[client.id].append(move)
            self.evening.tally["moves"] += 1
            self._moved_at = time.monotonic()
        else:
            overtaken = self.leaver and answer["code"] in _OVERTAKEN
            self.witness.require(overtaken, f"a good move was refused as {answer['code']}")

    async def _do(self, client, type, **fields):
        answer = await client.ask(type, **fields)
        if not self.witness.require(answer["type"] != "error", f"{type} was refused: {answer}"):
            await asyncio.Event().wait()  # the table ends at its first fault
        if type != "chat":
            self._moved_at = time.monotonic()
        return answer

    def _views(self):
        return [
            (each.id, each.seq, each.state and each.state["waiting_for"]) for each in self.clients
        ]
