from farkle.clock import now_ms
from farkle.store.worker.ticks import is_in_play


async def test_an_engine_looks_often_only_after_a_change_or_just_before_a_deadline(shop):
    now = now_ms()
    assert not await is_in_play(shop.shard, now)
    shop.redis.set(shop.keys.last_commit, now)
    shop.redis.zadd(shop.keys.due, {"ACDEFH": now + 60_000})
    found = [await is_in_play(shop.shard, now + ms) for ms in (0, 9000, 11_000, 59_000, 59_600)]
    assert found == [True, True, False, False, True]
