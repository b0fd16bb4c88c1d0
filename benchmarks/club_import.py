"""How long 5,000 and 20,000 games take to import, and what that does to a table's moves."""

import asyncio
import sys
import time
from collections.abc import Awaitable
from datetime import date, timedelta
from random import Random
from statistics import median, quantiles

from farkle.client import Client
from tests.support.clubs import Club
from tests.support.player import Player
from tests.support.stack import Stack, temporary_stack

SMALL, BIG = 5_000, 20_000
MOST_GROWTH = 1.5 * BIG / SMALL
_PLAYERS = 20


def score_book(games: int) -> bytes:
    """Ten years of games of four, as German Excel saves them."""
    random, lines = Random(1), [";".join(["Datum", *(f"Name {n}" for n in range(_PLAYERS))])]
    for number in range(games):
        day, playing = (
            date(2015, 1, 1) + timedelta(number * 3650 // games),
            random.sample(range(_PLAYERS), 4),
        )
        scores = (str(50 * random.randrange(100)) * (n in playing) for n in range(_PLAYERS))
        lines.append(";".join([f"{day:%d.%m.%Y}", *scores]))
    return "\r\n".join(lines).encode()


async def timed(what: str, work: Awaitable[object], scorer: Player) -> float:
    """A table makes a move every 10 ms meanwhile."""
    began, task, moves = time.monotonic(), asyncio.ensure_future(work), []
    while not task.done():
        sent, state = time.perf_counter(), scorer.state
        await scorer.do("score", points=0, step=state["step"], seat=state["waiting_for"][0])
        moves.append(1000 * (time.perf_counter() - sent))
        await asyncio.wait([task], timeout=0.01)
    await task
    seconds, slow = time.monotonic() - began, quantiles(moves, n=100, method="inclusive")[-1]
    print(
        f"{what}: {seconds:.1f} s. A move: median {median(moves):.1f} ms, "
        f"99th percentile {slow:.0f} ms, slowest {max(moves):.0f} ms"
    )
    return seconds


async def measure(stack: Stack) -> float:
    keeper, scorer = await Player.connect(stack.url), await Player.connect(stack.url)
    await scorer.do("create", name="Ada", players=["Bo"], real_dice=True, preset="basic")
    if scorer.state["phase"] == "lobby":
        await scorer.do("start")
    client, seconds = Client(stack.url, token=keeper.token), []
    await timed("Nothing else", asyncio.sleep(3), scorer)
    for games in (SMALL, BIG):
        club = await Club.found(stack, keeper)
        bringing = client.import_file(club.link, score_book(games))
        seconds.append(await timed(f"Importing {games} games", bringing, scorer))
        assert sum(played for played, _ in (await club.tally(games)).values()) == 4 * games

    workbook = asyncio.ensure_future(client.workbook(club.link))
    await timed("Its workbook", workbook, scorer)
    copy = await Club.found(stack, keeper)
    await timed("Importing that", client.import_file(copy.link, workbook.result()), scorer)
    assert await copy.tally(BIG) == await club.tally(BIG)
    await timed("Saving the whole club", client.save_club(club.link), scorer)
    (brought,) = await client.imports(club.link)
    await timed("Taking the import back", client.take_back_import(club.link, brought.id), scorer)
    await timed("Sweeping it up", asyncio.sleep(3), scorer)
    longest = max(stack.redis.slowlog_get(128), key=lambda each: each["duration"])
    print(
        f"Redis's longest command: {longest['duration'] / 1000:.0f} ms, {longest['command'][:60]}"
    )
    await asyncio.gather(keeper.close(), scorer.close())
    return seconds[1] / seconds[0]


def main() -> None:
    with temporary_stack("--slowlog-log-slower-than", "3000") as stack:
        growth = asyncio.run(measure(stack))
    if growth > MOST_GROWTH:
        sys.exit(f"Four times the games took {growth:.1f} times as long.")


if __name__ == "__main__":
    main()
