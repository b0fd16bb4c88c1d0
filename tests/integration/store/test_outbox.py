"""Letters between aggregates, and deadlines for any of them."""

import asyncio
import json

import pytest

from farkle.clock import now_ms
from farkle.protocol.commands import Chat, Roll
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.rules import Refusal
from farkle.store.data.letters import post
from farkle.store.upgrade.old_outbox import post_old_results
from farkle.store.worker.aggregate import Aggregate, Write
from farkle.store.worker.commit import Entry
from farkle.store.worker.loop import Worker
from farkle.store.worker.outbox import Outbox
from farkle.store.worker.settler import Settler
from farkle.store.worker.ticks import queue_due_ticks
from tests.support.waiting import eventually
from tests.support.workshop import ROOM

ANN, BEN = Address.club("ann"), Address.club("ben")


class Diaries(Aggregate):
    """Each keeps what it is told, with no memory of ids, and rings at the time on its last line."""

    fields = (b"lines",)

    def __init__(self, keys):
        self._keys, self.is_shut = keys, False

    def key(self, name):
        return self._keys.club(name)

    def read(self, fields):
        return json.loads(fields[b"lines"])

    def decide(self, before, request, now):
        line = getattr(request.command, "text", "rung")
        if self.is_shut and request.to == ANN:
            raise Refusal("Shut.", "shut")
        lines = [*(before.value or ()), line]
        return Write(value=lines, fields={"lines": json.dumps(lines)})

    def deadline(self, lines):
        return int(lines[-1]) if lines[-1].isdecimal() else None


def line(to, text):
    return Request(to, Chat(id=text, text=text))


def lines_of(shop, diary):
    return json.loads(shop.redis.hget(shop.keys.club(diary.id), "lines") or "[]")


def send(shop, *letters):
    for letter in letters:
        shop.redis.execute_command(*post(shop.keys, BEN, letter))
    return shop.redis.lrange(shop.keys.outbox, 0, -1)


def carrier(shop, diaries):
    return Outbox(shop.store, [Settler(shop.shard, "lobby", {"club": diaries})])


def games_of(shop, player):
    profile = shop.redis.hget(shop.keys.player(player), "profile")
    return json.loads(profile.partition(" ")[2]).get("games")


async def test_rival_lobbies_apply_each_letter_once_and_in_order(shop):
    said = [f"line {number}" for number in range(300)]
    stored = send(shop, *(Letter(line(ANN, text)) for text in said))
    for _ in range(2):  # the second time, as if each had died before taking the letters out
        rivals = [carrier(shop, Diaries(shop.keys)) for _ in range(3)]
        await asyncio.gather(*(each.deliver_all(shop.shard) for each in rivals))
        assert (lines_of(shop, ANN), shop.redis.exists(shop.keys.outbox)) == (said, 0)
        shop.redis.delete(shop.keys.seen(str(ANN)))
        shop.redis.rpush(shop.keys.outbox, *stored)


async def test_a_refused_letter_is_undone_once_and_stays_refused(shop):
    diaries = Diaries(shop.keys)
    stored = send(shop, Letter(line(ANN, "hello"), if_refused=line(BEN, "never mind")))
    for diaries.is_shut in (True, True, False):
        for _ in range(2):
            await carrier(shop, diaries).deliver_all(shop.shard)
        assert (lines_of(shop, ANN), lines_of(shop, BEN)) == ([], ["never mind"])
        shop.redis.delete(shop.keys.seen(str(BEN)))
        shop.redis.rpush(shop.keys.outbox, *stored)


@pytest.mark.parametrize("shop", [{"game_ttl": 0.05}], indirect=True)
async def test_receipts_go_once_their_letters_have(shop):
    send(shop, Letter(line(ANN, "hello")))
    outbox = carrier(shop, Diaries(shop.keys))
    await outbox.deliver_all(shop.shard)
    assert shop.redis.zcard(shop.keys.receipts) == 1
    running = asyncio.create_task(outbox.run())
    await eventually(lambda: not shop.redis.exists(shop.keys.receipts))
    running.cancel()


async def test_a_letter_that_cannot_be_carried_out_stays_and_holds_up_no_other(shop):
    shop.redis.rpush(shop.keys.outbox, *(f"9 from a later version {n}" for n in range(200)))
    await shop.short_game()
    shop.redis.hset(shop.keys.player("bo"), mapping={"stamp": "x", "seq": 0, "profile": "9 {}"})
    assert await shop.deliver() == 201
    assert games_of(shop, "ada") == 1
    shop.redis.delete(shop.keys.player("bo"))
    assert await shop.deliver() == 200
    assert (games_of(shop, "ada"), games_of(shop, "bo")) == (1, 1)


async def test_a_move_in_a_letter_reaches_an_engine(shop):
    await shop.start()
    send(shop, Letter(Request(Address.room(ROOM), Roll(id="1", step=1), "ada")))
    await shop.deliver()
    assert shop.redis.xlen(shop.keys.engine) == 1


async def test_a_result_in_the_outbox_of_format_2_is_counted_once(shop):
    seat = {"seat": "ada", "player": "ada", "name": "Ada", "crest": 0, "score": 50, "won": True}
    result = {"game": "g0-x", "kind": "farkle", "preset": "sprint", "ended": 5, "seats": [seat]}
    for _ in range(2):
        shop.redis.hset("farkle:{0}:outbox", "g0-x", json.dumps(result))
        await post_old_results(shop.shard)
        assert await shop.deliver() == 0
        assert (games_of(shop, "ada"), shop.redis.exists("farkle:{0}:outbox")) == (1, 0)


async def test_any_aggregate_is_rung_at_its_deadline(shop):
    worker = Worker(shop.shard, "lobby", "one", {"club": Diaries(shop.keys)})
    soon, late = str(now_ms() + 50), str(now_ms() + 3_600_000)
    await worker.settler.settle([Entry(b"", line(ANN, soon)), Entry(b"", line(BEN, late))])
    running = asyncio.gather(worker.run(asyncio.Event()), queue_due_ticks(shop.shard, "lobby"))
    await eventually(lambda: lines_of(shop, ANN) == [soon, "rung"])
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    assert shop.redis.zrange(shop.keys.deadlines, 0, -1) == [str(BEN)]
