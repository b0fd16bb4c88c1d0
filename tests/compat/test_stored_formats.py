"""What any released version stored must open whole. Add samples; never change one."""

import json

import pytest

from tests.support.paths import FIXTURES
from tests.support.player import play_until
from tests.support.redis import LocalRedis
from tests.support.stack import Stack

SAMPLES = sorted(FIXTURES.glob("redis-format-*.json"))
WRITE = {"string": "SET", "hash": "HSET", "list": "RPUSH", "zset": "ZADD", "stream": "XADD"}


def essentials(state, *fields):
    seats = [(seat["id"], seat["name"], seat["score"], seat["wins"]) for seat in state["players"]]
    return seats, {field: state[field] for field in ("phase", "step", "seed_hash", *fields)}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
async def test_stored_games_go_on(path, tmp_path, connect):
    sample = json.loads(path.read_text())
    expected = sample["expected"]
    with LocalRedis(tmp_path / "redis") as redis:
        for item in sample["keys"]:
            values = [value.encode("latin-1") for value in item["values"]]
            redis.client.execute_command(WRITE[item["kind"]], item["key"], *values)
        with Stack(redis.url, tmp_path) as stack:
            ada, bo, di, ed = [
                await connect(stack.url, token=token) for token in expected["tokens"].values()
            ]

            record = stack.get(f"/api/v1/games/{expected['record']['game']}").json()
            assert {field: record[field] for field in expected["record"]} == expected["record"]

            state = (await ada.do("chat", text="back again"))["state"]
            fields = ("turn", "rules", "waiting_for", "game")
            assert essentials(state, *fields) == essentials(expected["farkle"], *fields)
            assert "hints" not in state, "the command that was waiting in the stream is carried out"
            assert (await ada.do("chat", id="already done", text="hello"))["events"] == []
            game = (await play_until([ada, bo]))["game"]
            assert "fault" not in stack.get(f"/api/v1/games/{game}/review").json()

            state = (await di.do("chat", text="back again"))["state"]
            fields = ("thrown", "winners", "round")
            assert essentials(state, *fields) == essentials(expected["high_roll"], *fields)
            assert (await ed.do("roll", step=state["step"]))["state"]["round"] == 2

            quick = (await di.do("quick_play", name="Di"))["state"]
            assert (quick["quick"], quick["dice"]) == (True, 1)
            assert stack.errors() == []
