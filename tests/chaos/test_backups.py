"""A backup is of one instant, however busy the evening, and proof that this test can go red."""

import asyncio
import contextlib
from random import Random

import pytest

from farkle.settings import Settings
from farkle.store import Store
from tests.chaos.backups import backup_despite_faults, disagreements, games_end
from tests.chaos.evening import Evening
from tests.chaos.saboteur import Saboteur
from tests.support.cluster import Cluster
from tests.support.flaws import no_copy_on_write
from tests.support.forked import ForkedStack
from tests.support.redis import LocalRedis

KILLS = ("kill lobby", "kill engine")


async def faults_in_backups(stack, settings, folder, kills=0):
    evening, backups = Evening(stack, tables=5), []
    saboteur = Saboteur(stack, None, KILLS, Random(1), evening.tally)

    async def back_up():
        await games_end(evening, 3)
        async with Store(settings) as store:
            backups.append(await backup_despite_faults(store, evening))

    async def strike():
        for _ in range(kills):
            await games_end(evening, 2)
            await saboteur.strike()

    async def back_up_later():
        await games_end(evening, 2)
        await back_up()

    assert (
        await evening.play_through(lambda: asyncio.gather(back_up(), back_up_later(), strike()))
        == []
    )
    assert not list(stack.redis.scan_iter("*:snapshot*", count=1000))

    shards = stack.settings.get("shards", 1)
    with (
        LocalRedis(folder / "spare") as redis,
        ForkedStack(redis.url, folder / "spare", gateways=0, engines=0, shards=shards),
    ):
        async with Store(Settings(redis_url=redis.url, shards=shards)) as spare:
            return [
                fault for each in backups for fault in await disagreements(spare, each, evening)
            ]


@pytest.mark.timeout(300)
@pytest.mark.parametrize("is_cluster", [False, True], ids=["one Redis", "a cluster"])
async def test_every_game_is_counted_by_all_or_by_none(tmp_path, is_cluster):
    with contextlib.ExitStack() as running:
        server = running.enter_context((Cluster if is_cluster else LocalRedis)(tmp_path / "redis"))
        options = {"redis_cluster": True, "shards": 6} if is_cluster else {}
        stack = running.enter_context(ForkedStack(server.url, tmp_path, lobbies=2, **options))
        if is_cluster:
            stack.redis = server.client()
        settings = Settings(redis_url=server.url, **options)
        assert await faults_in_backups(stack, settings, tmp_path, kills=2) == []


async def test_it_goes_red_if_commits_keep_no_copy(tmp_path):
    with (
        LocalRedis(tmp_path / "redis") as server,
        ForkedStack(server.url, tmp_path, lobbies=0, engines=0) as stack,
    ):
        for kind in ("lobby", "engine"):
            stack.add(kind, no_copy_on_write)
        stack.wait_ready()
        assert await faults_in_backups(stack, Settings(redis_url=server.url), tmp_path)
