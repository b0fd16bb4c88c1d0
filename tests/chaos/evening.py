"""Tables that come and go on a stack, all checked, for as long as some trouble lasts."""

import asyncio
import contextlib
import json
import time
from collections import Counter, defaultdict
from random import Random

import httpx

from farkle.players.history import HistoryEntry
from tests.chaos.bettors import Bettors
from tests.chaos.client import STUCK_S
from tests.chaos.gambler import Gambler
from tests.chaos.organiser import Organiser
from tests.chaos.table import Table
from tests.support.profiles import remembered
from tests.support.redis import leaked_keys
from tests.support.waiting import eventually

_TABLES_TO_A_GAMBLER = 6


class Tally(Counter):
    slowest_s = 0.0

    def of(self, *verbs):
        return sum(count for name, count in self.items() if name.split()[0] in verbs)


class Evening:
    def __init__(self, stack, tables, seed=1):
        self.stack, self.tables, self.seed = stack, tables, seed
        self.faults, self.tally = [], Tally()
        self.closing = False
        self.settling_s = STUCK_S
        self.clubs = []
        self._records = {}

    def gateways(self):
        return [gateway.url for gateway in self.stack.all("gateway")]

    async def play_through(self, trouble, stop_at=""):
        """Plays while `trouble()` runs, and lists what went wrong.

        It stops early at the first fault whose text contains `stop_at`: by default, at any.
        """
        async with httpx.AsyncClient(trust_env=False, timeout=3) as self._http:
            playing = asyncio.create_task(self._play(trouble))
            while not (any(stop_at in fault for fault in self.faults) or playing.done()):
                await asyncio.wait([playing], timeout=0.1)
            playing.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await playing
        return self.faults + self._errors()

    async def goes_on(self, moves=50):
        enough = self.tally["moves"] + moves
        await eventually(lambda: self.tally["moves"] >= enough, 2 * STUCK_S)

    async def record_of(self, game):
        text = await self.get(f"games/{game}")
        if text and self._records.setdefault(game, text) != text:
            self.faults.append(f"the record {game} changed")
        return text and json.loads(text)

    async def tell_profile(self, token, game):
        """As a page does after a game, racing the table's result. The answer may be lost."""
        claim = remembered(game, grade={"exact": True, "mistakes": []})
        for gateway in self.gateways():
            with contextlib.suppress(httpx.TransportError):
                bearer = {"Authorization": f"Bearer {token}"}
                sent = await self._http.post(
                    f"{gateway}/api/v1/me/games", json=claim, headers=bearer
                )
                self.tally["games told to a profile"] += sent.status_code == 200

    async def get(self, route, token=None):
        """None if the server says that there is no such thing."""
        deadline = time.monotonic() + STUCK_S
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        while time.monotonic() < deadline:
            for gateway in self.gateways():
                with contextlib.suppress(httpx.TransportError):
                    response = await self._http.get(f"{gateway}/api/v1/{route}", headers=headers)
                    if response.status_code == 404:
                        return None
                    if response.status_code == 200:
                        return response.text
            await asyncio.sleep(0.2)
        return None

    async def _play(self, trouble):
        places = range(self.tables // _TABLES_TO_A_GAMBLER)
        gamblers = [Gambler(self, Random(f"{self.seed} gambler {place}")) for place in places]
        gamblers += [Bettors(self, Random(f"{self.seed} bettors {place}")) for place in places[::2]]
        async with asyncio.TaskGroup() as group:
            for gambler in gamblers:
                group.create_task(gambler.play())
            if gamblers:
                group.create_task(Organiser(self, Random(f"{self.seed} organiser")).play())
            for place in range(self.tables):
                group.create_task(self._keep_a_table(Random(f"{self.seed} {place}")))
            await trouble()
            self.closing = True
        for game in list(self._records):
            if not await self.record_of(game):
                self.faults.append(f"the record {game} was lost")
        deadline = time.monotonic() + self.settling_s
        while (leftovers := self._leftovers()) and time.monotonic() < deadline:
            await asyncio.sleep(0.3)
        deadline = time.monotonic() + self.settling_s
        for club in self.clubs:
            while (wrong := await self._miscounted_by(club)) and time.monotonic() < deadline:
                await asyncio.sleep(0.3)
            leftovers += wrong
        for gambler in gamblers:
            leftovers += await gambler.miscounted()
        self.faults += leftovers

    async def _miscounted_by(self, club):
        text = await self.get(f"clubs/{club.link}")
        return club.miscounted(text and json.loads(text))

    async def _keep_a_table(self, random):
        while not self.closing:
            await Table(self, random).play()

    def _miscounted(self):
        """Each person's profile must count and list each of their games exactly once.

        Some games were also told of by their players, but the table's word must have come too.
        """
        games, wins = defaultdict(list), Counter()
        for game, text in self._records.items():
            record = json.loads(text)
            for person in (each["id"] for each in record["players"] if "bot" not in each):
                games[person].append(game)
            wins.update(record["winners"])
        client, found = self.stack.redis, []
        keys = {key.rpartition(":")[2]: key for key in client.scan_iter("*:player:*", count=1000)}
        for player, played in games.items():
            stored = client.hgetall(keys[player]) if player in keys else {}
            profile = json.loads(stored.get("profile", "2 {}").partition(" ")[2])
            counted = profile.get("games", 0), profile.get("wins", 0)
            if counted != (due := (len(played), wins[player])):
                found.append(f"{player}'s profile counts {counted}, not {due}")
            history = [HistoryEntry(*each) for each in json.loads(stored.get("history", "[]"))]
            if sorted(each.game for each in history if not each.carried) != sorted(played):
                found.append(f"{player}'s profile lists {history}, not {played}")
        return found

    def _mislisted(self):
        """Each club must list exactly those of its tables that are open."""
        client, listed, open_ = self.stack.redis, set(), set()
        for club in client.scan_iter("*}:club:*", count=1000):
            codes = (client.hget(club, "tables") or "").split()
            listed |= {(club.rpartition(":")[2], code) for code in codes}
        for room in client.scan_iter("*:room:*", count=1000):
            members, state = client.hmget(room, "members", "state")
            if members and (tag := json.loads(state).get("club_tag")):
                open_.add((tag, room.rpartition(":")[2]))
        return [f"club {tag} and table {code} disagree" for tag, code in listed ^ open_]

    def _errors(self):
        return self.stack.errors()

    def _leftovers(self):
        """Every player has hung up by now, though most kept their seats."""
        client = self.stack.redis
        found = [f"{key} never expires" for key in leaked_keys(client)]
        streams = client.scan_iter(count=1000, _type="stream")
        found += [f"{outbox} is not empty" for outbox in client.scan_iter("*:letters", count=1000)]
        found += self._miscounted() + self._mislisted()
        found += [f"{stream} is not empty" for stream in streams if client.xlen(stream)]
        for room in client.scan_iter("*:room:*", count=1000):
            seats = json.loads(client.hget(room, "state") or "{}").get("players", ())
            if any(seat["connected"] and "bot" not in seat for seat in seats):
                found.append(f"somebody is still connected in {room}")
        return found
