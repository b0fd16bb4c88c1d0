"""What one client may ask for, well above real use. docs/programming/limits.md lists these."""

import ipaddress
import time
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from farkle.rules import Refusal
from farkle.settings import Settings

FRAME_BYTES = 8 * 1024
FATAL_FRAME_BYTES = 64 * 1024
UNSENT_BYTES = 256 * 1024
SOCKETS_PER_ADDRESS = 500
"""A tournament's hall has 200 phones behind one address, and a phone's lost socket lingers."""
ROOMS_PER_ADDRESS = 500
CLUBS_PER_ADDRESS = 100
UNUSED_TOKENS_PER_ADDRESS = 2000
"""These three are counted in Redis, for all gateways together."""
BACKLOG = 10_000
"""Commands waiting in one stream."""


class Rate(NamedTuple):
    what: str
    burst: int
    per_second: float


FRAMES = Rate("messages", 200, 50)
CHAT = Rate("chat messages", 20, 2)
CONNECTIONS = Rate("connections from your address", 1000, 20)
NEW_ROOMS = Rate("new tables from your address", 100, 1 / 10)
NEW_PLAYERS = Rate("new players from your address", 2000, 1 / 300)
WRONG_GUESSES = Rate("wrong codes from your address", 120, 1 / 5)
OWN_LINES = Rate("changes to scoring lines from your address", 200, 2)
QUESTIONS = Rate("questions for the solver", 200, 20)
PUZZLES = Rate("puzzles", 120, 2)
REVIEWS = Rate("reviews", 60, 1 / 2)
RECALLED_MOVES = Rate("requests for a game's story", 100_000, 1000)
CLUB_COMMANDS = Rate("changes to clubs from your address", 1000, 10)
EXPORTED_GAMES = Rate("exports", 200_000, 1000)
CLUB_FILES = Rate("imports and workbooks from your address", 300, 1 / 2)
PROFILE_CHANGES = Rate("changes to profiles from your address", 3000, 1)
LISTED_GAMES = Rate("requests for past games", 30_000, 1000)
SIGN_INS = Rate("device codes from your address", 120, 1 / 5)
TV_CODES = Rate("television codes from your address", 120, 1 / 5)
LOOKUPS = Rate("requests from your address", 3000, 60)

_BUCKETS_KEPT = 100_000


@dataclass(slots=True)
class Bucket:
    rate: Rate
    spent: float = 0
    at: float = 0

    def check(self) -> None:
        now = time.monotonic()
        self.spent = max(0, self.spent - (now - self.at) * self.rate.per_second)
        self.at = now
        if self.spent + 1 > self.rate.burst:
            raise Refusal(f"Too many {self.rate.what}. Wait a moment.", "rate_limited")

    def spend(self, cost: int = 1) -> None:
        """A cost may overdraw the bucket, which then stays shut for longer."""
        self.check()
        self.spent += cost


class Limits:
    """Counted in each gateway by itself."""

    def __init__(self, settings: Settings) -> None:
        self.on = settings.rate_limits
        self._most_sockets = settings.max_connections
        self._buckets: dict[tuple[Rate, str], Bucket] = {}
        self._sockets: Counter[str] = Counter()
        self.sockets = 0

    def check(self, rate: Rate, address: str) -> None:
        if bucket := self._buckets.get((rate, address)):
            bucket.check()

    def spend(self, rate: Rate, address: str, cost: int = 1) -> None:
        if self.on:
            bucket = self._buckets.pop((rate, address), None) or Bucket(rate)
            self._buckets[rate, address] = bucket
            if len(self._buckets) > _BUCKETS_KEPT:
                del self._buckets[next(iter(self._buckets))]
            bucket.spend(cost)

    def admit(self, address: str) -> None:
        if self.sockets >= self._most_sockets:
            raise Refusal("The tavern is full. Try again in a while.", "server_full")
        if self.on and self._sockets[address] >= SOCKETS_PER_ADDRESS:
            raise Refusal("Too many open connections from your address.", "rate_limited")
        self.spend(CONNECTIONS, address)
        self._sockets[address] += 1
        self.sockets += 1

    def release(self, address: str) -> None:
        self.sockets -= 1
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]


def address_of(client: tuple[str, int] | None) -> str:
    """One household has a whole IPv6 /64 to pick from, so that counts as one address."""
    host = client[0] if client else ""
    try:
        parsed = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
