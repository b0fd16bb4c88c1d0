"""The solver's slow work. A job is queued once by name, done by any engine, and its result kept.

Results can be megabytes, so they are read from here and never cross pub/sub.
"""

from typing import Literal, NamedTuple

from farkle.clock import now_ms
from farkle.store.redis import scripts
from farkle.store.shard import Shard
from farkle.timeouts import TIMEOUTS, in_ms

Lane = Literal["reviews", "tables"]
"""Each has a queue, a cap and a process of its own, so a long solve holds up no review."""

HOURLY_ALLOWANCE = 400_000
"""In table entries: one address may have ten games to 10000 solved, or one to 30000."""
_MOST_WAITING = 64
_MOST_BYTES = 32 * 2**20
_MOST_RESULTS = 1000
_HOUR_S = 3600
_KEEP_S = 7 * 24 * _HOUR_S
_SHARES = {"tables": (HOURLY_ALLOWANCE, _HOUR_S), "reviews": (10**9, 60)}
"""How much one address may ask for, in how many seconds. The gateway limits reviews itself."""


class Job(NamedTuple):
    name: str
    topic: str
    asker: str
    """A digest of the address that answers for it, or empty if there are no limits."""
    body: bytes


class Result(NamedTuple):
    body: bytes
    refusal: str = ""
    """A refusal's code. The body is then its sentence."""
    expires: int = 0
    awaits: str = ""
    """The table whose solving will outdate this result."""


class Jobs:
    def __init__(self, home: Shard, lane: Lane, most_bytes: int = _MOST_BYTES) -> None:
        self._link, self._keys, self._most_bytes = home.link, home.keys, most_bytes
        self._name = lane
        self._most_results = min(_MOST_RESULTS, home.settings.max_records)
        keys = home.keys
        self._lane = scripts.JobKeys(
            keys.jobs(lane), keys.job_questions(lane), keys.job_results(lane), keys.job_ages(lane)
        )

    async def add(self, job: Job, size: int, cost: int = 0) -> bool:
        """Whether a result is there or on its way. Only a new job is charged to its asker.

        The job whose size and whose asker's recent costs add up to least is taken first.
        """
        allowance, seconds = _SHARES[self._name]
        question = f"{job.topic} {job.asker}\n".encode() + job.body
        add = scripts.job_add(
            self._lane,
            self._keys.job_costs(f"{self._name} {job.asker}"),
            name=job.name,
            question=question,
            size=size,
            most_waiting=_MOST_WAITING,
            cost=cost if job.asker else 0,
            allowance=allowance,
            keep_s=seconds,
        )
        return bool(await self._link.call(*add))

    async def claim(self) -> Job | None:
        now = now_ms()
        found = await self._link.call(
            *scripts.job_claim(self._lane, now=now, lapses=now + in_ms(TIMEOUTS.job_claim))
        )
        if not found:
            return None
        header, _, body = found[1].partition(b"\n")
        topic, _, asker = header.decode().partition(" ")
        return Job(found[0].decode(), topic, asker, body)

    def renew(self, job: Job) -> None:
        self._link.try_to(
            "ZADD", self._lane.queue, "XX", now_ms() + in_ms(TIMEOUTS.job_claim), job.name
        )

    async def finish(self, job: Job, result: Result) -> None:
        stored = f"{result.refusal} {result.expires} {result.awaits}\n".encode() + result.body
        finish = scripts.job_finish(
            self._lane,
            name=job.name,
            result=stored,
            now=now_ms(),
            keep_s=_KEEP_S,
            most_bytes=self._most_bytes,
            most=self._most_results,
        )
        await self._link.call(*finish)

    async def result(self, name: str) -> Result | None:
        """An outdated result is dropped, so that its job can be added again."""
        stored = await self._link.call("HGET", self._lane.results, name)
        if stored is None:
            return None
        header, _, body = stored.partition(b"\n")
        refusal, expires, awaits = header.decode().split(" ")
        expired = 0 < int(expires) < now_ms()
        if expired or (awaits and not await self._is_being_solved(awaits)):
            await self._link.call_all(
                [("HDEL", self._lane.results, name), ("ZREM", self._lane.ages, name)]
            )
            return None
        return Result(body, refusal, int(expires), awaits)

    async def _is_being_solved(self, table: str) -> bool:
        return await self._link.call("ZSCORE", self._keys.jobs("tables"), table) is not None
