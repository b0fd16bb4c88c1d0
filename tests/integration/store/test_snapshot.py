"""Large keys are read in pages, and still as they were at one instant."""

from collections import defaultdict

import pytest

from farkle.settings import Settings
from farkle.store import Store, StoreError
from farkle.store.backup.dumping import dump
from farkle.store.data.keys import Keys
from farkle.store.redis import scripts
from tests.support.backups import load
from tests.support.redis import LocalRedis

KEYS = Keys(0)
CLUB, ORDER, LOG = KEYS.club("big"), KEYS.club_games("big"), KEYS.log("long")
GAMES = {f"game:{number}": str(number) for number in range(2000)}


@pytest.fixture
def redis(tmp_path):
    with LocalRedis(tmp_path) as server:
        server.client.hset(CLUB, mapping=GAMES)
        server.client.zadd(ORDER, GAMES)
        server.client.rpush(LOG, *GAMES)
        yield server


def contents(client):
    order = client.zrange(ORDER, 0, -1, withscores=True)
    return client.hgetall(CLUB), order, client.lrange(LOG, 0, -1)


async def test_a_key_that_changes_between_its_pages_is_saved_as_it_was(redis):
    before, items, pages = contents(redis.client), [], defaultdict(int)
    async with Store(Settings(redis_url=redis.url)) as store:
        async for item in dump(store):
            items.append(item)
            pages[item.key] += 1
            if pages[item.key] == 2:
                await store.home.link.call(*scripts.preserve(KEYS.snapshots, [item.key]))
                redis.client.delete(item.key)
        assert redis.client.keys() == [KEYS.meta]
        await load(store, items)
    assert max(len(item.values) for item in items) <= 1000
    assert contents(redis.client) == before


@pytest.mark.parametrize("lost", [CLUB, "*:snapshot:*"], ids=["a key", "the snapshot"])
async def test_what_goes_missing_halfway_fails_the_backup(redis, lost):
    async with Store(Settings(redis_url=redis.url)) as store:
        items = dump(store)
        await anext(items)
        redis.client.delete(*redis.client.keys(lost))
        with pytest.raises(StoreError, match="Try again"):
            [item async for item in items]
    assert not redis.client.keys("*:snapshot*")
