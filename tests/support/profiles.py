"""A player's own routes, as one of their devices reaches them."""

import ssl

import httpx

from farkle.store.players.tokens import digest_of
from tests.support.clubs import SCORE_BOOK, keep_score
from tests.support.redis import seconds_left
from tests.support.waiting import eventually

_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading them takes longer than a call


class Device:
    """It doesn't use the shared HTTP client, whose cookies would pass between devices."""

    def __init__(self, url, token=None, agent="test"):
        self.url, self.token, self.agent = url, token, agent

    def ask(self, method, route, body=None):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        options = {"headers": bearer | {"User-Agent": self.agent}, "verify": _NO_CERTIFICATES}
        address = f"{self.url}/api/v1/{route}"
        return httpx.request(method, address, json=body, trust_env=False, timeout=20, **options)

    def do(self, method, route, body=None):
        response = self.ask(method, route, body)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, method, route, body=None):
        return self.ask(method, route, body).json()["code"]

    def me(self, query=""):
        return self.do("GET", f"me{query}")

    async def counted(self, games):
        return await eventually(lambda: (me := self.me())["played"] >= games and me)

    async def graded(self, games):
        """Once so many are listed, and the server has had its last word on each."""

        def settled():
            me = self.me()
            return len(me["games"]) == games and all("grading" not in g for g in me["games"]) and me

        return await eventually(settled, 60)

    def code(self):
        return self.do("POST", "me/codes")["code"]

    def add(self, agent="test"):
        """Another device of the same player."""
        new = Device(self.url, agent=agent)
        new.token = new.do("POST", "sign-in", {"code": self.code(), "id": "secret"})["token"]
        return new


async def win_a_game(player):
    """As Ada, against Bo, whose seat she runs. Gives the game's id."""
    await player.do("create", name="Ada", players=["Ada", "Bo"], **SCORE_BOOK)
    await player.do("start")
    first = player.state["waiting_for"] == [player.id]
    return await keep_score(player, *([1000] if first else [0, 1000]))


def days_left(redis, noun, name):
    """The days until a token's or a player's key expires, on whichever shard it is."""
    name = digest_of(name) if noun == "token" else name
    (key,) = redis.scan_iter(f"*:{noun}:{name}", count=1000)
    return round(seconds_left(redis, key) / (24 * 3600))


def remembered(game, **fields):
    """A game as a browser would carry it over."""
    usual = {"seat": "s", "preset": "sprint", "ended": 1000, "won": True, "rivals": ["Bo"]}
    return {"game": game} | usual | fields
