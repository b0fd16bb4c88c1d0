"""The manual's Pig, installed as a package would be, and played through the real services."""

import asyncio
import os

import pytest

from farkle.client import Client, Refused
from tests.support.paths import DOCS
from tests.support.redis import LocalRedis
from tests.support.stack import Stack
from tests.support.waiting import eventually

EXAMPLES = DOCS / "examples"


def install_pig(folder):
    metadata = folder / "pig-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: pig\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[farkle.games]\npig = pig:Pig\n")
    return os.pathsep.join([str(folder), str(EXAMPLES)])


async def test_pig_does_not_ship(stack, connect):
    ada = await connect(stack.url)
    assert await ada.refused("create", name="Ada", preset="pig") == "bad_rules"


async def test_farkle_has_no_hold(stack):
    async with Client(stack.url) as ada:
        await ada.create("Ada", players=["Ada", "Bo"], start=True)
        with pytest.raises(Refused, match="no message of that 'type'"):
            await ada.move("hold")


async def test_the_python_client_plays_pig_to_its_end_through_a_kill(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", install_pig(tmp_path))
    with LocalRedis(tmp_path / "redis") as redis, Stack(redis.url, tmp_path) as stack:
        async with Client(stack.url) as ada, Client(stack.url) as bo:
            await ada.create("Ada", preset="Pig")
            await bo.join("Bo", ada.room)
            await ada.add_bot("steady")
            await ada.start()
            with pytest.raises(Refused, match="Throw first"):
                await ada.move("hold")
            with pytest.raises(Refused, match="not a move of this game"):
                await ada.bank("1")
            await ada.roll()
            for worker in (*stack.all("engine"), *stack.all("lobby")):
                worker.kill()
                worker.start()
            stack.wait_ready()
            held = await asyncio.gather(_play(ada), _play(bo))

            state = ada.state
            assert [seat.score for seat in state.players[:2]] == held
            for seat in state.players:
                assert seat.wins == (seat.score >= 100) == (state.winners == (seat.id,))
            assert (state.kind, state.phase, len(state.winners)) == ("pig", "finished", 1)
            await eventually(lambda: len(redis.client.keys("*:player:*")) == 2)
        assert stack.errors() == []


async def _play(client):
    """Returns all the points that it held."""
    held = 0
    async for _ in client.turns():
        if (points := client.state.points) >= 10:
            await client.move("hold")
            held += points
        else:
            await client.roll()
    return held
