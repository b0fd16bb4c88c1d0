"""Throughput with 1, 2 and 4 engines, each held to a small share of a core, and how they share."""

import asyncio
import signal
import threading
import time

import psutil

from tests.support.player import Player, in_step, seat_all, to_move
from tests.support.stack import Process, Stack, temporary_stack

SHARE = 0.04
TABLES = 100
"""Few enough that one throttled engine answers each before the gateway gives up on it."""
SECONDS = 12
DONE = 'farkle_worker_commands_total{outcome="ok"}'


def throttle(engines: list[Process], done: threading.Event) -> None:
    """Stops an engine whenever it is over its share, as a container's CPU quota would."""
    processes = [psutil.Process(engine.process.pid) for engine in engines]
    began, before = time.monotonic(), [sum(each.cpu_times()[:2]) for each in processes]
    while not done.wait(0.005):
        allowed = (time.monotonic() - began) * SHARE
        for process, start in zip(processes, before, strict=True):
            over = sum(process.cpu_times()[:2]) - start > allowed
            process.send_signal(signal.SIGSTOP if over else signal.SIGCONT)
    for process in processes:
        process.send_signal(signal.SIGCONT)


async def play(people: list[Player], until: float) -> int:
    moves = 0
    while time.monotonic() < until:
        state = await in_step(people)
        if player := to_move(people, state):
            await player.move()
            moves += time.monotonic() < until
        else:
            await people[0].do("start")
    return moves


async def measure(stack: Stack) -> tuple[float, list[float]]:
    tables = [
        await seat_all([await Player.connect(stack.url) for _ in range(2)], preset="marathon")
        for _ in range(TABLES)
    ]
    for host, _ in tables:
        await host.do("start")
    engines, done = stack.all("engine"), threading.Event()
    throttling = asyncio.create_task(asyncio.to_thread(throttle, engines, done))
    try:
        until = time.monotonic() + SECONDS
        moves = sum(await asyncio.gather(*(play(people, until) for people in tables)))
    finally:
        done.set()
        await throttling
    await asyncio.gather(*(player.close() for people in tables for player in people))
    counts = [engine.metrics().get(DONE, 0) for engine in engines]
    return moves / SECONDS, [count / sum(counts) for count in counts]


def main() -> None:
    print(f"| engines, at {SHARE:.0%} of a core each | moves a second | to one engine | shares |")
    print("| --- | --- | --- | --- |")
    alone = 0.0
    for engines in (1, 2, 4):
        with temporary_stack(engines=engines) as stack:
            rate, shares = asyncio.run(measure(stack))
        alone = alone or rate
        split = ", ".join(f"{share:.0%}" for share in shares)
        print(f"| {engines} | {rate:.0f} | {rate / alone:.2f} | {split} |", flush=True)


if __name__ == "__main__":
    main()
