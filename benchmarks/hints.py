"""Hints' latency on an idle server, and beside the costliest tables that the rules allow."""

import argparse
import asyncio
import random
import sys
import time
from itertools import combinations_with_replacement, count
from statistics import median, quantiles

from farkle.rules.dice import FACES, digits
from farkle.rules.ruleset import RuleValue
from tests.support.player import Player
from tests.support.stack import Stack, temporary_stack

MOST_SLOWDOWN = 3
BOTS = 11
FIVE_DICE = ["shepherd", "candle", "lantern", "glove", "jester"]
_NUMBERS = count()


def costly_rules(chance: random.Random, loaded: bool) -> dict[str, RuleValue]:
    """With 83 lines of their own, nothing farkles. Their worths are new, so no cache has them."""
    keeps = (keep for size in (1, 2, 3) for keep in combinations_with_replacement(FACES, size))
    return {
        "lines": ", ".join(f"{digits(keep)}={50 * chance.randint(1, 40)}" for keep in keeps),
        "target": 30_000,
        "seats": BOTS + 1,
        "confirm": True,
        "extend_triples": True,
        "piggyback": True,
        "dice_budget": 1000 if loaded else 0,
        "own_dice": loaded,
    }


async def play_costly_table(host: Player, rules: dict[str, RuleValue], waits: list[float]) -> None:
    """Eleven masters who never pause, and a host who asks for a hint at every throw."""
    await host.do("create", name="Ada", preset="sprint", rules=rules, hints=True)
    for number in range(BOTS):
        own = {"loadout": [f"{number + 2}:1:1:1:1:1", *FIVE_DICE]} if rules["dice_budget"] else {}
        await host.do("add_bot", level="master", **own)
    while True:
        await host.do("rematch" if host.state["phase"] == "finished" else "start")
        while (state := host.state)["phase"] != "finished":
            began = time.perf_counter()
            if host.id in state["waiting_for"]:
                await host.ask("advise", step=state["step"])
                await host.move()
            else:
                await host.until(lambda later, state=state: later != state)
            waits.append(time.perf_counter() - began)


async def hint_times(player: Player, seconds: float) -> list[float]:
    """In milliseconds. Each position is new, so no cache answers it."""
    times, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        scores = [50 * part for part in divmod(next(_NUMBERS) % 6400, 80)]
        position = {"preset": "sprint", "scores": scores, "dice": [1, 5, 2, 3, 3, 6]}
        began = time.perf_counter()
        await player.do("advise", position=position)
        times.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(0.01)
    return times


def p99_of(name: str, times: list[float]) -> float:
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    figures = f"p50 {median(times):.1f} ms, p99 {p99:.1f} ms, slowest {max(times):.0f} ms"
    print(f"  {name}: {len(times)} hints, {figures}", flush=True)
    return p99


async def slowdowns(stack: Stack, chance: random.Random, seconds: float) -> dict[str, float]:
    player, found = await Player.connect(stack.url), {}
    for ask in (player.ask, player.do):  # the first starts the solver
        await ask("advise", position={"preset": "sprint", "scores": [0, 0]})
    idle = p99_of("idle", await hint_times(player, seconds))
    for name, loaded in (("beside own lines", False), ("beside lines and loadouts", True)):
        host, waits = await Player.connect(stack.url), []
        playing = asyncio.create_task(play_costly_table(host, costly_rules(chance, loaded), waits))
        found[name] = p99_of(name, await hint_times(player, seconds)) / idle
        if playing.done():
            playing.result()
        playing.cancel()
        assert waits, "The costly table made no move, so the figures mean nothing."
        print(f"    that table made {len(waits)} moves, the slowest in {max(waits):.1f} s")
        await host.do("leave")
        await host.close()
    await player.close()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=15, help="for each of a run's three parts")
    options, runs = parser.parse_args(), []
    for number in range(options.runs):
        print(f"run {number + 1}")
        with temporary_stack() as stack:
            runs.append(asyncio.run(slowdowns(stack, random.Random(number), options.seconds)))
    medians = {name: median(run[name] for run in runs) for name in runs[0]}
    for name, slowdown in medians.items():
        print(f"p99 {name}, to an idle server's: {slowdown:.2f}")
    if max(medians.values()) > MOST_SLOWDOWN:
        sys.exit(f"That is more than {MOST_SLOWDOWN} times.")


if __name__ == "__main__":
    main()
