"""Tables come and go, with people and bots, while the services' memory is sampled."""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from math import nan
from pathlib import Path
from statistics import median

import psutil

from farkle.rules import FARKLE_PRESETS
from farkle.store.data.keys import noun_of
from tests.support.player import Player, in_step, seat_all, to_move
from tests.support.redis import LocalRedis
from tests.support.stack import Stack

TABLES = 40
LEAST_GROWTH, LEAST_GROWTH_MB = 0.02, 1
"""A process grows if the run's last third takes more than both of these beyond the second's."""
# So that Redis reaches its steady state in the first third: tables go after a minute, tokens and
# profiles after four, and no more reviews or solved tables are kept than records.
EXPIRY = {"game_ttl": 60, "lobby_ttl": 60, "profile_ttl": 60}
SETTINGS = {"bot_pause": 0.2, "max_records": 200, **EXPIRY}


async def one_table(stack: Stack, people: list[Player], chance: random.Random, until: float) -> int:
    """Plays a game, or walks away from it, and returns the number of updates it saw."""
    host = people[0]
    preset = chance.choice(list(FARKLE_PRESETS))
    await seat_all(people, preset=preset, rules={"target": chance.randrange(500, 2001, 100)})
    for _ in range(min(chance.randrange(3), FARKLE_PRESETS[preset].seats - len(people))):
        await host.do("add_bot", level=chance.choice(["novice", "steady", "master"]))
    await host.do("start")
    until = min(until, time.monotonic() + chance.uniform(10, 120))
    while (state := await in_step(people))["phase"] != "finished" and time.monotonic() < until:
        await asyncio.sleep(chance.uniform(0.1, 0.5))
        if player := to_move(people, state):
            await player.move()
            if chance.random() < 0.05:
                await player.do("chat", text="Well thrown")
    if state["phase"] == "finished" and chance.random() < 0.2:
        await asyncio.to_thread(stack.get, f"/api/v1/games/{state['game']}/review")
    for player in people:
        if chance.random() < 0.5:
            await player.do("leave")
    return int(host.update["seq"])


def sizes_of(pids: dict[str, int]) -> dict[str, float]:
    """In MB. A service's children differ in how nice they are, which is their last argument."""
    sizes = {}
    for name, pid in pids.items():
        process = psutil.Process(pid)
        sizes[name] = process.memory_info().rss / 2**20
        for child in process.children() if name != "redis" else ():
            with suppress(psutil.Error, IndexError):  # it has just ended
                module, niceness = child.cmdline()[-2:]
                if niceness.isdigit():
                    sizes[f"{module}, nice {niceness}"] = child.memory_info().rss / 2**20
    return sizes


def report(samples: list[dict[str, float]]) -> bool:
    """Whether every process has levelled off. A child counts only while it runs."""
    print("| median RSS, MB | first third | second | last | |\n| --- | --- | --- | --- | --- |")
    length, level = len(samples) // 3, True
    thirds = [samples[part * length : (part + 1) * length] for part in range(3)]
    for name in sorted({name for sample in samples for name in sample}):
        first, second, last = (
            median([sample[name] for sample in third if name in sample] or [nan])
            for third in thirds
        )
        grows = last - second > max(LEAST_GROWTH_MB, LEAST_GROWTH * second)
        print(f"| {name} | {first:.1f} | {second:.1f} | {last:.1f} | {'GROWING' * grows} |")
        level = level and not grows
    return level


async def soak(stack: Stack, pids: dict[str, int], minutes: float) -> bool:
    until = time.monotonic() + minutes * 60
    played: list[int] = []
    faults: list[str] = []

    async def tables(seed: int) -> None:
        chance = random.Random(seed)
        while time.monotonic() < until:
            try:
                async with AsyncExitStack() as leaving:
                    people = [await Player.connect(stack.url) for _ in range(2)]
                    for player in people:
                        leaving.push_async_callback(player.close)
                    played.append(await one_table(stack, people, chance, until))
            except Exception as error:  # it fails the run, but must not cost it its figures
                faults.append(f"a table: {error!r:.300}")
                await asyncio.sleep(1)

    playing = asyncio.gather(*map(tables, range(TABLES)))
    samples = []
    while time.monotonic() < until:
        samples.append(sizes_of(pids))
        await asyncio.sleep(5)
    keys = Counter(map(noun_of, stack.redis.scan_iter(count=1000)))
    await playing

    print(f"{len(played)} tables and {sum(played)} updates in {minutes:g} minutes")
    print(f"Redis's commonest keys at the end: {dict(keys.most_common(8))}\n")
    level, faults = report(samples), faults + stack.errors()
    print(*faults[:20], f"\n{len(faults)} faults; {'level' if level else 'GROWING'}", sep="\n")
    return level and not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    minutes = parser.parse_args().minutes
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalRedis(Path(folder) / "redis") as redis,
        Stack(redis.url, Path(folder), **SETTINGS) as stack,
    ):
        pids = {each.kind: each.process.pid for each in stack.processes}
        level = asyncio.run(soak(stack, pids | {"redis": redis.process.pid}, minutes))
    sys.exit(not level)


if __name__ == "__main__":
    main()
