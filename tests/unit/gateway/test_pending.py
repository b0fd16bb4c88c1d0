"""The pending commands, with a Redis whose every reply the test decides."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from farkle.protocol.commands import Chat, Roll
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.rules import Refusal
from farkle.store import Unavailable
from farkle.store.data.entries import UNCHANGED, Reply
from farkle.store.data.keys import Keys
from farkle.store.redis.errors import Full
from farkle_gateway.limits import BACKLOG
from farkle_gateway.routing.pending import COMMITTED, PendingCommands
from tests.support.waiting import eventually

ROLL, CHAT = Roll(id="a", step=1), Chat(id="b", text="hi")


class Shard:
    number, keys = 0, Keys(0)

    def __init__(self):
        self.link, self.sent, self.failures = self, [], []

    def send(self, entry):
        self.sent.append(entry)
        reply = asyncio.get_running_loop().create_future()
        reply.set_exception(self.failures.pop()) if self.failures else reply.set_result(b"1-0")
        return reply


@pytest.fixture
def shard():
    return Shard()


@pytest.fixture
async def pending(shard):
    return PendingCommands(SimpleNamespace(shard_of=lambda code: shard), "gw")


async def start(pending, command=ROLL, seconds=30, on_commit=None):
    """The first command's ticket is "gw.0", the next's "gw.1"."""
    request = Request(Address.room("KXQ7MD"), command, "ada")
    task = asyncio.create_task(pending.send(request, time.monotonic() + seconds, on_commit))
    await asyncio.sleep(0)
    return task


async def refusal_of(task):
    with pytest.raises(Refusal) as raised:
        await task
    return raised.value


async def test_each_answer_finds_its_own_command(pending, shard):
    commits = []
    move = await start(pending, ROLL, on_commit=lambda: commits.append("move"))
    chat = await start(pending, CHAT, on_commit=lambda: commits.append("chat"))
    late = await start(pending, ROLL)
    assert [entry[1] for entry in shard.sent[:2]] == [shard.keys.engine, shard.keys.lobby]
    pending.settle(Reply("gw.2", "stale", "Too late."))
    pending.settle(Reply("gw.1", UNCHANGED))
    for _ in range(2):
        pending.settle(Reply("gw.0", COMMITTED))
    assert commits == ["move"]
    assert (await move, await chat, (await refusal_of(late)).code) == (True, False, "stale")


async def test_what_redis_missed_is_sent_again_as_it_was(pending, shard):
    shard.failures = [Unavailable("down")]
    move = await start(pending)
    await eventually(lambda: len(shard.sent) == 2)
    pending.settle(Reply("gw.0", COMMITTED))
    assert await move
    assert shard.sent[0] == shard.sent[1]


async def test_a_gap_resends_only_the_unanswered_of_its_shard(pending, shard):
    answered, waiting = await start(pending, CHAT), await start(pending, ROLL)
    pending.settle(Reply("gw.0", COMMITTED))
    pending.resend(Shard())
    pending.resend(shard)
    assert shard.sent[2:] == [shard.sent[1]]
    pending.settle(Reply("gw.1", UNCHANGED))
    assert (await answered, await waiting) == (True, False)


async def test_an_answer_after_the_deadline_is_ignored(pending):
    commits = []
    move = await start(pending, seconds=0, on_commit=lambda: commits.append("move"))
    assert (await refusal_of(move)).code == "unavailable"
    pending.settle(Reply("gw.0", COMMITTED))
    assert commits == []


async def test_a_full_redis_is_named_and_not_tried_again(pending, shard):
    shard.failures = [Full("OOM")]
    assert "storage is full" in (await refusal_of(await start(pending))).message
    assert len(shard.sent) == 1


async def test_an_overlong_stream_takes_nothing_until_it_shrinks(pending, shard):
    pending.note_backlog({(0, "engine"): BACKLOG + 1, (0, "lobby"): BACKLOG, (1, "lobby"): 10**6})
    assert "overloaded" in (await refusal_of(await start(pending, ROLL))).message
    chat = await start(pending, CHAT)
    pending.note_backlog({(0, "engine"): BACKLOG})
    move = await start(pending, ROLL)
    assert [entry[1] for entry in shard.sent] == [shard.keys.lobby, shard.keys.engine]
    chat.cancel()
    move.cancel()
