"""A chaos run: two of each service, an evening's games, and faults until there were enough."""

import asyncio
import contextlib
import math
import time
from dataclasses import dataclass
from random import Random

from tests.chaos.annex import with_annexes
from tests.chaos.evening import Evening
from tests.chaos.saboteur import DECK, Saboteur
from tests.support.forked import ForkedStack
from tests.support.redis import LocalRedis


@dataclass
class Plan:
    """The run goes on until it has had at least this many strikes, kills and moves."""

    seed: int = 1
    strikes: int = 0
    kills: int = 0
    moves: int = 0
    minutes: float = math.inf
    """Ends it sooner."""
    tables: int = 12
    at_once: int = 2
    processes: int = 1
    """Of players, each with `tables` tables."""
    deck: tuple[str, ...] = DECK

    def is_done(self, tally):
        return (
            tally.of("kill", "freeze", "drop") >= self.strikes
            and tally.of("kill") >= self.kills
            and tally["moves"] >= self.moves
        )


@contextlib.contextmanager
def chaos(plan, folder):
    """Gives an evening, and the trouble to play it through."""
    with (
        LocalRedis(folder / "redis", "--auto-aof-rewrite-min-size", "8mb") as server,
        ForkedStack(server.url, folder, gateways=2, lobbies=2, engines=2) as stack,
    ):
        evening = Evening(stack, plan.tables, plan.seed)
        saboteur = Saboteur(stack, server, plan.deck, Random(plan.seed), evening.tally)
        end = time.monotonic() + 60 * plan.minutes

        async def keep_striking():
            while not plan.is_done(evening.tally) and time.monotonic() < end:
                # A fault proves nothing unless it falls on games in play.
                await evening.goes_on(max(50, plan.moves // max(plan.kills, plan.strikes, 1)))
                await saboteur.strike()

        async def strike():
            await asyncio.gather(*(keep_striking() for _ in range(plan.at_once)))

        yield evening, lambda: with_annexes(evening, plan.processes - 1, strike)
