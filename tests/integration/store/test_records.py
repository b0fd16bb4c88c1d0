"""What a game's end leaves behind, and the caps on it."""

import pytest

from farkle.rules import Refusal
from farkle.store.admin.janitor import trim_records
from farkle.store.rooms.records import read_record


def logs(shop):
    return {key.rpartition(":")[2] for key in shop.redis.keys(shop.keys.log("*"))}


async def test_a_game_that_nobody_played_leaves_nothing(shop):
    await shop.start()
    await shop.do("bo", "leave")
    assert (logs(shop), shop.redis.exists(shop.keys.records, shop.keys.outbox)) == (set(), 0)


async def test_a_game_that_is_left_to_its_bots_leaves_nothing(shop):
    await shop.do("ada", "create", name="Ada", preset="basic")
    for level in ("novice", "steady"):
        await shop.do("ada", "add_bot", level=level)
    await shop.do("ada", "start")
    await shop.move()
    assert len(logs(shop)) == 1
    await shop.do("ada", "leave")
    assert (logs(shop), shop.redis.exists(shop.keys.records, shop.keys.outbox)) == (set(), 0)


@pytest.mark.parametrize("shop", [{"max_records": 5}], indirect=True)
async def test_an_address_that_floods_the_server_pushes_out_only_its_own_oldest(shop):
    others = [await shop.short_game(f"HOME{n}", origin) for n, origin in enumerate(["a", "a", "-"])]
    flood = [await shop.short_game(f"FLOOD{n}", "b") for n in range(6)]
    await trim_records(shop.shard, 1)
    assert logs(shop) == {*others, *flood[-2:]}
    assert shop.redis.zcard(shop.keys.records) == 5


@pytest.mark.parametrize("shop", [{"max_log": 10}], indirect=True)
async def test_a_log_is_capped_and_its_record_then_says_so(shop):
    game = await shop.start()
    for _ in range(90):
        await shop.move()
    assert shop.redis.llen(shop.keys.log(game)) < 10 + 64
    await shop.do("bo", "leave")
    assert shop.redis.llen(shop.keys.log(game)) == 10
    with pytest.raises(Refusal, match="too long"):
        await read_record(shop.store, game)
