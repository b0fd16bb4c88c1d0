"""The faults, dealt from a shuffled deck so that even a short run meets every one."""

import asyncio
import contextlib
import signal

import redis

from tests.support.waiting import eventually

KINDS = ("engine", "lobby", "gateway", "redis")
FAULTS = (*(f"{what} {kind}" for what in ("kill", "freeze") for kind in KINDS), "drop pubsub")
DECK = (*FAULTS, "kill engine", "kill engine", "kill lobby", "kill gateway", "kill redis")
_FROZEN_S = {"engine": (2, 3), "lobby": (2, 3), "gateway": (1, 9), "redis": (1, 6)}
"""Workers sleep past the claim on their entries; the others at times past a lease or timeout."""


class Saboteur:
    def __init__(self, stack, server, deck, random, tally):
        self.stack, self.server, self.random, self.tally = stack, server, random, tally
        self._deck, self._undealt = deck, []
        self._busy = set()

    async def strike(self):
        """Returns once the victim is at work again."""
        self._undealt = self._undealt or self.random.sample(self._deck, len(self._deck))
        fault = self._undealt.pop()
        what, kind = fault.split()
        pause, length, first = (self.random.random() for _ in range(3))
        await asyncio.sleep(0.2 + pause)
        victims = [self.server] if kind in ("redis", "pubsub") else self.stack.all(kind)
        victims = victims[:: 1 if first < 0.5 else -1]
        victim = await eventually(lambda: next((v for v in victims if v not in self._busy), 0), 90)
        status = victim.process.poll()
        assert status is None, f"the {kind} had ended by itself, with status {status}"
        self._busy.add(victim)
        self.tally[fault] += 1
        if what == "kill":
            await self._kill(victim, length)
        elif what == "freeze":
            shortest, longest = _FROZEN_S[kind]
            victim.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(shortest + length * (longest - shortest))
            victim.process.send_signal(signal.SIGCONT)
        else:
            with contextlib.suppress(redis.RedisError):
                await asyncio.to_thread(self.server.client.client_kill_filter, _type="pubsub")
        self._busy.remove(victim)

    async def _kill(self, victim, dead_s):
        victim.kill()
        await asyncio.sleep(dead_s)
        if victim is self.server:
            await asyncio.to_thread(victim.start)
        else:
            starts = _starts(victim)
            victim.start()
            await eventually(lambda: _starts(victim) > starts, 90)


def _starts(service):
    return service.log.read_text().count('"message": "ready"')
