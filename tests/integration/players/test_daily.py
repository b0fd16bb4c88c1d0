"""The daily game and puzzles through the real services."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

from farkle.client import Client
from farkle.rules import SeededDice, seed_hash
from farkle.strategy.best_play import best_play
from farkle_cli.analysis.record_format import parse_record
from tests.support.clubs import Club
from tests.support.player import insist, play_until
from tests.support.profiles import Device, remembered

# Read once, so that midnight can't fall within a test. Somewhere it stays that day 12 hours longer.
TODAY = datetime.now(UTC).date()


def day(days=0):
    return str(TODAY + timedelta(days))


async def play_the_day(player, name):
    await player.do("create", name=name, daily=day())
    await play_until([player])
    return player.state["game"]


async def test_everyone_gets_the_same_dice_once_and_nobody_else_sees_them(stack, connect):
    ada, bo, cy = [await connect(stack.url) for _ in range(3)]
    await Club.found(stack, ada, bo)
    game, _ = await play_the_day(ada, "Ada"), await play_the_day(bo, "Bo")
    throws = [[e["dice"] for e in each.events if e["type"] == "rolled"] for each in (ada, bo)]
    assert throws[0] == throws[1]
    assert await ada.refused("create", name="Ada", daily=day()) == "already_played"

    own, other = Device(stack.url, ada.token), Device(stack.url, cy.token)
    score, found = ada.seat()["score"], own.do("GET", f"daily/{day()}")
    assert (found["result"], found["streak"]) == ({"game": game, "score": score}, 1)
    await Device(stack.url, bo.token).counted(1)
    (club,) = own.do("GET", f"daily/{day()}")["clubs"]
    assert [(each["name"], each["score"]) for each in club["scores"]] == [
        ("Ada", score),
        ("Bo", score),
    ]
    me = await own.graded(1)
    assert (me["best_ten_turns"], me["games"][0]["daily"], me["tables"]) == (score, day(), [])

    review = own.do("GET", f"games/{game}/review")
    assert (review["best_play"], review["sealed_until"]) == (found["best_play"], found["ends"])
    seed = json.loads(stack.redis.lindex(stack.redis.keys(f"*log:{game}")[0], 0))["seed"]
    assert (seed_hash(seed), best_play(seed)) == (found["seed_hash"], found["best_play"])
    tale = await ada.do("recall", sheet=True)
    shown = json.dumps([ada.heard, tale, found, me, review])
    assert seed not in shown
    assert SeededDice.mix(seed).key not in shown

    other.do("POST", "me/games", remembered(game, seat=ada.id))
    for asker in (other, Device(stack.url)):
        assert asker.refused("GET", f"games/{game}/review") == "sealed"
        assert not asker.do("GET", f"daily/{day()}").keys() & {"seed", "best_play", "result"}
    assert own.refused("GET", f"games/{game}") == "sealed"
    assert await cy.refused("watch", room=ada.room) == "table_locked"
    assert "grade" not in other.me()["games"][0]
    other.do("DELETE", "me")


async def test_a_day_that_is_over_can_be_checked(stack, connect):
    ada = await connect(stack.url)
    game = await play_the_day(ada, "Ada")
    await Device(stack.url, ada.token).graded(1)
    (log,) = stack.redis.keys(f"*log:{game}")
    stack.redis.lset(log, 0, stack.redis.lindex(log, 0).replace(day(), day(-3)))
    record = parse_record(stack.get(f"/api/v1/games/{game}").content)
    assert seed_hash(record.seed) == record.seed_hash
    assert not stack.get(f"/api/v1/games/{game}/review").json().keys() & {"fault", "sealed_until"}
    past = stack.get(f"/api/v1/daily/{day(-3)}").json()
    assert seed_hash(past["seed"]) == past["seed_hash"] != record.seed_hash


async def test_a_second_try_returns_to_the_first_unless_that_was_given_up(stack, connect):
    ada = await connect(stack.url)
    assert await ada.refused("create", name="Ada", daily=day(2)) == "not_today"
    assert await ada.refused("create", name="Ada", daily="tomorrow") == "bad_message"
    assert await ada.refused("create", name="Ada", daily=day(), hints=True) == "daily_game"
    assert await ada.refused("create", name=" ", daily=day()) == "bad_name"
    phone = await connect(stack.url, token=ada.token)
    await asyncio.gather(*(each.do("create", name="Ada", daily=day()) for each in (ada, phone)))
    assert ada.room == phone.room
    await ada.move()
    assert await ada.refused("advise", step=ada.state["step"]) == "daily_game"

    async with Client(stack.url, token=ada.token, resume=False) as client:
        assert (await client.daily(day())).table == ada.room
        back = await client.play_daily("Ada", day())
        assert (back.room, back.state.step) == (ada.room, ada.state["step"])
        await client.leave()
        assert (await client.daily(day())).given_up
    assert await phone.refused("create", name="Ada", daily=day()) == "already_played"


async def test_the_coach_advises_at_a_table_of_ten_turns(stack, connect):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada", rules={"turns": 10}, hints=True, start=True)
    while ada.state["round"] < 3:
        await ada.move()
    answer = await insist(ada, type="advise", step=ada.state["step"])
    assert answer["position"]["turns_played"] == [2]
    assert (answer["advice"]["exact"], answer["advice"]["mean"] > 4000) == (True, True)


async def test_a_newcomer_gets_puzzles_that_get_harder(stack):
    async with Client(stack.url) as client:
        levels = []
        for _ in range(4):
            puzzle = await client.puzzle()
            best = puzzle.advice.moves[0]
            assert await client.answer_puzzle(puzzle, best.keep, best.then)
            assert not await client.answer_puzzle(puzzle, puzzle.natural.keep, puzzle.natural.then)
            levels.append(puzzle.level)
    assert levels == [1, 1, 1, 2]
    assert stack.get("/api/v1/puzzles/6/1").json()["code"] == "bad_message"
