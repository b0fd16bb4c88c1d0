"""How long a club of 200 members and 20,000 games takes to open, beside a small one.

Also how long a recount of it takes, and what that does to the lobby's other commands.
"""

import asyncio
import sys
import time
from dataclasses import replace
from datetime import date
from random import Random
from statistics import median

from farkle.clubs.dating import Dating
from farkle.clubs.games import Game, GameSeat, Note
from farkle.protocol.internal.clubs import SeatFigures
from farkle.store.clubs.stored import decode_club, encode_club, encode_game
from farkle.store.data.documents import to_document
from farkle.store.data.keys import Keys
from tests.support.clubs import Club
from tests.support.player import Player
from tests.support.stack import Stack, temporary_stack

MOST_SLOWDOWN = 2
OPENINGS = 300
_SEATS = ("a", "b", "c", "d")


async def club_of(stack: Stack, keeper: Player, members: int, games: int) -> Club:
    """The games are written straight to Redis, as playing them would take an hour."""
    club = await Club.found(stack, keeper)
    for number in range(1, members):
        await club.do(keeper, "add_member", name=f"Member {number}")
    tag, keys, random = club.get().json()["tag"], Keys(0), Random(1)
    writes = stack.redis.pipeline(transaction=False)
    for number in range(games):
        playing = zip(_SEATS, random.sample(range(1, members + 1), len(_SEATS)), strict=True)
        seats = tuple(
            GameSeat(seat=seat, member=f"m{member}", score=4000 - 500 * place, won=not place)
            for place, (seat, member) in enumerate(playing)
        )
        game = Game(
            id=f"g{number}",
            when=Dating(number + 1, date(1970, 1, 1), number + 1),
            preset="tavern",
            seats=seats,
        )
        turns = SeatFigures(best_turn=50 * random.randint(6, 60), turns=12, farkles=number % 7)
        accuracy = SeatFigures(accuracy=random.uniform(70, 100))
        fields = {f"game:{game.id}": encode_game(game)}
        for at, (topic, figures) in enumerate([("turns", turns), ("accuracy", accuracy)]):
            note = Note(2 * number + at, dict.fromkeys(_SEATS, figures))
            fields[f"{topic}:{game.id}"] = to_document(note, Note)
        writes.hset(keys.club(tag), mapping=fields)
        writes.zadd(keys.club_games(tag), {game.id: game.when.place})
    stored = decode_club(stack.redis.hget(keys.club(tag), "club").encode())
    filled = replace(stored, games=games, numbered=games, latest=games, notes=2 * games).revised()
    writes.hset(keys.club(tag), mapping={"club": encode_club(filled), "stamp": "filled"})
    writes.execute()
    return club


async def chat_ms(player: Player) -> float:
    began = time.perf_counter()
    await player.do("chat", text="Still there?")
    return 1000 * (time.perf_counter() - began)


async def recount(club: Club, keeper: Player) -> list[float]:
    """Gives the times of another lobby command, sent again and again meanwhile."""
    await club.do(keeper, "set_tally", member="m1", games=1, wins=1)
    times = []
    while "recounting" in club.get().json():
        for _ in range(20):
            times.append(await chat_ms(keeper))
            await asyncio.sleep(0.01)
    return times


def opening_ms(club: Club, keeper: Player) -> float:
    began = time.perf_counter()
    club.get(player=keeper).raise_for_status()
    club.get("/games").raise_for_status()
    return 1000 * (time.perf_counter() - began)


def home_ms(club: Club) -> float:
    began = time.perf_counter()
    club.get().raise_for_status()
    return 1000 * (time.perf_counter() - began)


async def measure(stack: Stack) -> float:
    keeper = await Player.connect(stack.url)
    small, big = await club_of(stack, keeper, 4, 20), await club_of(stack, keeper, 200, 20_000)
    await keeper.do("create", name="Ada")
    await recount(small, keeper)
    idle = [await chat_ms(keeper) for _ in range(200)]
    began = time.monotonic()
    busy = await recount(big, keeper)
    print(f"A recount of the big club: {time.monotonic() - began:.1f} s")
    for name, times in (("on an idle lobby", idle), ("during the recount", busy)):
        print(f"A chat {name}: median {median(times):.1f} ms, slowest {max(times):.0f} ms")
    assert sum(each["games"] for each in big.get().json()["members"]) == 4 * 20_000 + 1

    ratios = []
    for what, timed in (
        ("Its standings", home_ms),
        ("With a member's token, and the latest games", lambda club: opening_ms(club, keeper)),
    ):
        pairs = [(timed(small), timed(big)) for _ in range(OPENINGS)]  # in turn, against drift
        of_small, of_big = map(median, zip(*pairs, strict=True))
        ratios.append(of_big / of_small)
        print(f"{what}: small {of_small:.2f} ms, big {of_big:.2f} ms, {ratios[-1]:.2f} times")
    await keeper.close()
    return max(ratios)


def main() -> None:
    with temporary_stack() as stack:
        ratio = asyncio.run(measure(stack))
    if ratio > MOST_SLOWDOWN:
        sys.exit(f"The big club takes more than {MOST_SLOWDOWN} times as long to open.")


if __name__ == "__main__":
    main()
