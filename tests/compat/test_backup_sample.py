"""tests/fixtures/format-1.backup must stay restorable by every later version, on any Redis."""

import json

import pytest

from farkle.settings import Settings
from farkle.store import Store, StoreError
from farkle.store.backup.dumping import dump
from farkle.store.backup.loading import is_empty
from farkle_cli.admin.archive import read_archive
from tests.support.backups import load
from tests.support.paths import FIXTURES
from tests.support.player import in_step, play_until
from tests.support.redis import LocalRedis, leaked_keys
from tests.support.stack import Stack
from tests.support.waiting import free_port, wait_until

SAMPLE = FIXTURES / "format-1.backup"
FACTS = json.loads(SAMPLE.with_suffix(".backup.json").read_text())


@pytest.fixture
def items():
    with SAMPLE.open("rb") as file:
        return list(read_archive(file, SAMPLE.name))


@pytest.fixture
def cluster(tmp_path):
    """The URL of two primaries with half of the slots each."""
    buses = [free_port(), free_port()]
    first, second = (
        LocalRedis(tmp_path / str(bus), "--cluster-enabled", "yes", "--cluster-port", bus)
        for bus in buses
    )
    with first, second:
        first.client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 8191)
        second.client.execute_command("CLUSTER", "ADDSLOTSRANGE", 8192, 16383)
        first.client.execute_command("CLUSTER", "MEET", "127.0.0.1", second.port, buses[1])
        nodes = (first.client, second.client)
        wait_until(lambda: all(node.cluster("info")["cluster_state"] == "ok" for node in nodes))
        yield first.url
        assert all(node.dbsize() for node in nodes)


async def test_the_sample_goes_through_a_cluster_and_is_played_on(
    items, cluster, tmp_path, connect
):
    async with Store(Settings(redis_url=cluster, redis_cluster=True)) as store:
        await load(store, items)
        again = [item async for item in dump(store)]
    assert {item.key for item in again} >= {item.key for item in items}  # the upgrade adds some

    with LocalRedis(tmp_path / "single") as redis:
        async with Store(Settings(redis_url=redis.url)) as store:
            await load(store, again)
        with Stack(redis.url, tmp_path / "logs") as stack:
            assert stack.get(f"/api/v1/games/{FACTS['finished_game']}").json()["winners"]
            players = [await connect(stack.url, token=token) for token in FACTS["tokens"]]
            state = await in_step(players)
            assert [seat["score"] for seat in state["players"]] == FACTS["scores"]
            assert state["turn"]["dice"] == FACTS["dice"]
            await play_until(players)
            assert (stack.errors(), leaked_keys(stack.redis)) == ([], [])


async def test_what_cannot_be_restored_whole_changes_nothing(items, tmp_path):
    room = next(item for item in items if ":room:" in item.key)
    faults = [
        room._replace(key="another:programs:key"),
        room._replace(kind="stream"),
        room._replace(values=[b"room", b"999 {}"]),
    ]
    with LocalRedis(tmp_path) as redis:
        async with Store(Settings(redis_url=redis.url)) as store:
            for fault in faults:
                with pytest.raises(StoreError):
                    await load(store, [*items, fault])
                assert await is_empty(store)
