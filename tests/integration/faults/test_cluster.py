"""The same services on a Redis Cluster."""

import asyncio

import pytest

from farkle.store.data.keys import Keys
from farkle.store.worker.loop import MOST_DELIVERIES
from tests.chaos.evening import Evening
from tests.integration.faults.steps import effects_of, finish, frozen, mid_turn
from tests.support.cluster import Cluster
from tests.support.forked import ForkedStack
from tests.support.player import insist, next_move
from tests.support.waiting import eventually, wait_until

SHARDS = 16


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as formed:
        yield formed


@pytest.fixture
def services(cluster, tmp_path):
    with ForkedStack(cluster.url, tmp_path, gateways=2, redis_cluster="on") as stack:
        stack.redis = cluster.client()
        yield stack
        assert stack.errors() == []


def shard_of(services, room):
    return next(n for n in range(SHARDS) if services.redis.exists(Keys(n).room(room)))


def listeners(cluster):
    """How many gateways hear each room."""
    counts = {}
    for node in cluster.nodes:
        for channel in node.client.pubsub_shardchannels("*:room:*"):
            ((_, count),) = node.client.pubsub_shardnumsub(channel)
            room = channel.rpartition(":")[2]
            counts[room] = counts.get(room, 0) + count
    return counts


async def test_games_lose_nothing_while_slots_move(cluster, services, connect):
    alone = await connect(services.url)
    await alone.do("create", name="Ada")
    shared = await mid_turn(services, connect)
    heard_by = {alone.room: 1, shared[0].room: 2}
    assert listeners(cluster) == heard_by
    evening = Evening(services, tables=8)

    def move(shard):
        with cluster.moving(shard):
            pass

    async def move_slots():
        for shard in {0, 1, 2, *(shard_of(services, room) for room in heard_by)}:
            await evening.goes_on(20)
            await asyncio.to_thread(move, shard)
        await eventually(lambda: heard_by.items() <= listeners(cluster).items())
        await insist(shared[0], id="after", **next_move(shared[0].state))
        await finish(services, shared)
        await asyncio.gather(*(player.close() for player in (alone, *shared)))

    assert await evening.play_through(move_slots) == []
    assert evening.tally["club games"]
    assert evening.tally["tournaments"]
    await eventually(lambda: listeners(cluster) == {})


async def test_a_move_waits_for_a_slot_that_is_slow_to_move(cluster, services, connect):
    mover, other = players = await mid_turn(services, connect)
    shard = shard_of(services, mover.room)
    # With this key missing too, workers would not get as far as claiming the move.
    services.redis.lpush(Keys(shard).set_aside, "0 an old note")

    def claims():
        return services.all("engine")[0].metrics()["farkle_worker_reclaims_total"]

    with cluster.moving(shard) as move:
        move(Keys(shard).room(mover.room))
        await mover.send(id="slow", **(frame := next_move(mover.state)))
        await eventually(lambda: claims() >= MOST_DELIVERIES, 60)
    assert (await insist(mover, id="slow", **frame))["type"] == "update"
    await finish(services, players)
    assert len(effects_of("slow", other)) <= 1


async def test_a_failover_loses_only_what_the_replica_lacked(cluster, services, connect):
    mover, other = await mid_turn(services, connect)
    primary = cluster.primary_of(shard_of(services, mover.room))
    replica, before, written = cluster.replica_of[primary], mover.state, primary.offset
    wait_until(lambda: replica.offset >= written)
    with frozen(replica):
        primary.client.client_kill_filter(_type="replica")
        await mover.move()
        await other.caught_up_with(mover)
        primary.kill()
    for node in set(cluster.nodes) - {primary}:
        node.client.config_set("cluster-node-timeout", 2000)

    await eventually(lambda: mover.closed and other.closed, 60)
    assert {player.socket.close_code for player in (mover, other)} == {1012}
    services.wait_ready()
    back = [await connect(services.url, token=player.token) for player in (mover, other)]
    assert (back[0].state["step"], back[0].state["turn"]) == (before["step"], before["turn"])
    await finish(services, back)
