"""A keeper who runs tournaments, and keeps their own account of every table's scores."""

import asyncio
import contextlib
import json
import time
from collections import Counter
from random import Random

from tests.chaos.client import STUCK_S, Client, RefusedError
from tests.chaos.witness import Witness

_PLAYERS, _ROUNDS = 10, 2


class Spoilt(Exception):
    pass


class Organiser:
    def __init__(self, evening, random):
        self.evening, self.random = evening, random
        self.link, self.games = None, 0

    async def play(self):
        try:
            async with self._phone() as keeper:
                club = await keeper.do("found_club", name="Pub", member_name="Ada")
                self.link = club["club"]
                names = [f"P{number}" for number in range(1, _PLAYERS)]
                await keeper.do("add_members", club=self.link, names=names)
                rules = {"preset": "basic", "rules": {"target": 1000}}
                await keeper.do("configure_club", club=self.link, **rules)
                while not self.evening.closing:
                    await self._night(keeper)
        except* (Spoilt, RefusedError, TimeoutError) as faults:
            self.evening.faults += [f"a tournament: {each!r}" for each in faults.exceptions]

    async def _night(self, keeper):
        members = [f"m{number}" for number in range(1, _PLAYERS + 1)]
        format = {"members": members, "rounds": _ROUNDS, "final": 3, "real_dice": True}
        opened = await keeper.do("open_tournament", club=self.link, name="Cup", **format)
        named = {"club": self.link, "tournament": opened["tournament"]}
        route, points = f"/tournaments/{opened['tournament']}", Counter()
        for round in range(1, _ROUNDS + 2):
            drawn = (await self._read(route))["next_tables"]
            await keeper.do("start_round", **named, round=round)
            if self.random.random() < 0.5:
                await keeper.do("ring_bell", **named, round=round)
            async with asyncio.TaskGroup() as group:
                games = [group.create_task(self._game(keeper, named, round, t)) for t in drawn]
            view = await self._read(route, lambda view: view["phase"] != "playing")
            if [table["room"] for table in view["tables"]] != [table["room"] for table in drawn]:
                raise Spoilt(f"{drawn} were opened as {view['tables']}")
            self.games += len(games)
            for game in games if round <= _ROUNDS else ():
                points.update(game.result())
        counted = {row["member"]: row["points"] for row in view["standings"]}
        if (view["phase"], counted) != ("finished", dict(points)):
            raise Spoilt(f"it is {view['phase']} with {counted}, not {points}")
        if (club := await self._read(""))["games"] != self.games:
            raise Spoilt(f"its club counts {club['games']} games, not {self.games}")
        self.evening.tally["tournaments"] += 1

    async def _game(self, keeper, named, round, table):
        """Gives each member's score."""
        if self.random.random() < 0.25:
            scores = {each: self.random.randrange(0, 2000, 50) for each in table["members"]}
            seats = [{"member": member, "score": score} for member, score in scores.items()]
            where = {"round": round, "table": table["number"]}
            await keeper.do("enter_table_result", **named, **where, seats=seats)
            return scores
        await self._read("", lambda club: table["room"] in club["tables"])
        async with self._phone() as scorer:
            await scorer.do("join", room=table["room"], name="Scorer")
            await scorer.do("start")
            while not (state := scorer.state)["winners"]:
                turn = {"seat": state["waiting_for"][0], "step": state["step"]}
                await scorer.do("score", points=self.random.choice([0, 300, 500]), **turn)
            return {seat["member"]: seat["score"] for seat in state["players"]}

    @contextlib.asynccontextmanager
    async def _phone(self):
        evening, random = self.evening, Random(self.random.random())
        client = Client(evening.gateways, random, Witness(evening.faults), evening.tally)
        socket = asyncio.create_task(client.stay_connected())
        try:
            yield client
        finally:
            socket.cancel()

    async def _read(self, route, test=lambda view: True):
        deadline = time.monotonic() + STUCK_S
        while time.monotonic() < deadline:
            text = await self.evening.get(f"clubs/{self.link}{route}")
            if text and test(view := json.loads(text)):
                return view
            await asyncio.sleep(0.2)
        raise Spoilt(f"it is stuck at {text}")
