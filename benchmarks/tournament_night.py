"""200 players, each on a socket of their own, play five rounds with the server's dice."""

import asyncio
import random
import sys
import time
from collections import Counter
from itertools import combinations

from farkle.tournaments.draw import draw
from farkle.tournaments.tournament import Seating
from tests.support.clubs import Club
from tests.support.player import Player, play_until
from tests.support.stack import Stack, temporary_stack
from tests.support.tournaments import Night

PLAYERS, ROUNDS = 200, 5
MOST_DRAW_S = 1


def slowest_draw_s() -> float:
    """Over every size of table."""
    times, names = [], [f"m{number}" for number in range(PLAYERS)]
    for size in range(2, 13):
        played: list[Seating] = []
        for _ in range(ROUNDS):
            began = time.process_time()
            played.append(draw(names, size, played, random.random))
            times.append(time.process_time() - began)
    return max(times)


async def play_table(room: str, people: list[Player]) -> dict[str, int]:
    for player in people:
        await player.do("join", room=room, name="Anyone")
    state = await play_until(people)
    return {seat["member"]: seat["score"] for seat in state["players"]}


async def play_night(stack: Stack) -> None:
    keeper, *others = [await Player.connect(stack.url) for _ in range(PLAYERS)]
    club, people = await Club.found(stack, keeper), {"m1": keeper}
    await club.do(keeper, "configure_club", preset="sprint")
    for number, player in enumerate(others):
        people[(await club.do(player, "join_club", member_name=f"P{number}"))["member"]] = player
    opened = await club.do(keeper, "open_tournament", name="Hall", members=[*people], rounds=ROUNDS)
    night, points = Night(club, keeper, opened["tournament"]), Counter[str]()
    met = Counter[frozenset[str]]()
    for number in range(1, ROUNDS + 1):
        for player in people.values():  # as a phone does between its games
            await club.do(player, "follow_club")
        began = time.monotonic()
        tables = (await night.do("start_round", round=number))["tables"]
        opened_s = time.monotonic() - began
        for player in people.values():
            await club.do(player, "unfollow_club")
            player.heard.clear()
        games = (play_table(t["room"], [people[each] for each in t["members"]]) for t in tables)
        for scores in await asyncio.gather(*games):
            points.update(scores)
            met.update(map(frozenset, combinations(scores, 2)))
        ended = time.monotonic()
        view = await night.reaches("waiting" if number < ROUNDS else "finished")
        print(
            f"Round {number}: {len(tables)} tables open in {opened_s:.2f} s, played in "
            f"{ended - began:.0f} s, standings {time.monotonic() - ended:.2f} s after the last game"
        )
    assert {row["member"]: row["points"] for row in view["standings"]} == dict(points)
    assert club.get().json()["games"] == ROUNDS * len(tables)
    print(f"Every result counts once. Pairs who met twice: {sum(n > 1 for n in met.values())}")
    for player in people.values():
        await player.close()


def main() -> None:
    print(f"The slowest draw for {PLAYERS}: {(slowest := slowest_draw_s()):.2f} s of CPU")
    with temporary_stack() as stack:
        asyncio.run(play_night(stack))
    if slowest > MOST_DRAW_S:
        sys.exit(f"A draw takes more than {MOST_DRAW_S} s.")


if __name__ == "__main__":
    main()
