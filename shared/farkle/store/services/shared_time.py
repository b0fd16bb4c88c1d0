"""Keeps every service on the same two clocks. Redis's own clock is the calendar."""

import contextlib
import logging

from farkle.clock import CLOCK, LONGEST_GAP_MS, now_ms
from farkle.store.redis import scripts
from farkle.store.redis.errors import Unavailable
from farkle.store.services.set_back import mend_after_setting_back
from farkle.store.shard import Shard
from farkle.wrong_dates import OpenPeriod, WrongDates

log = logging.getLogger(__name__)

MARK_EVERY_MS = 1000
"""How often commits note the open time, which is otherwise stored only once a minute."""


async def take_up_time(shards: list[Shard]) -> None:
    """For a service that is starting: after a crash, open time goes on from the last commit."""
    marks = [0]
    for shard in shards:
        with contextlib.suppress(Unavailable):  # a cluster can serve while a node is away
            marks.append(int(await shard.link.call("GET", shard.keys.last_commit) or 0))
    await share_time(shards, max(marks) + MARK_EVERY_MS)


async def share_time(shards: list[Shard], known_ms: int | None = None) -> None:
    """Open time runs for as long as some service calls this every second or two."""
    step_ms = await _ask(shards[0], known_ms or now_ms(), only_looks=False)
    if step_ms < -LONGEST_GAP_MS:
        log.warning("the clock has been set back", extra={"seconds": round(-step_ms / 1000)})
        for shard in shards:
            with contextlib.suppress(Unavailable):  # clients resend, and deadlines ring again
                await mend_after_setting_back(shard, -step_ms)


async def read_time(home: Shard) -> None:
    """For the `farkle` command, which must not make a stopped tavern's time run."""
    await _ask(home, 0, only_looks=True)


async def _ask(home: Shard, known_ms: int, only_looks: bool) -> int:
    keys = home.keys
    asking = scripts.shared_time(
        keys.meta, keys.calendar, callers=known_ms, gap_ms=LONGEST_GAP_MS, only_looks=only_looks
    )
    open_ms, date, step_ms = await home.link.call(*asking)
    if date - open_ms != CLOCK.lead_ms or not CLOCK.is_set:
        periods = await home.link.call("LRANGE", keys.calendar, 0, -1)
        CLOCK.dates = WrongDates([OpenPeriod(*map(int, each.split())) for each in periods])
    CLOCK.set(open_ms, date)
    return int(step_ms)
