"""Puts letters straight into the outbox, as if a commit had sent them twice."""

from farkle.protocol.internal import CountResult
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import result_letters
from farkle.protocol.internal.results import GameResult
from farkle.store.data.documents import from_document
from farkle.store.data.keys import Keys
from farkle.store.data.letters import post
from tests.support.waiting import eventually


async def send_result_again(redis, stored):
    """The letters are new, so they aren't dropped as repeats. Returns once they are delivered."""
    keys = Keys(0)
    for letter in result_letters(CountResult(result=from_document(stored.encode(), GameResult))):
        redis.execute_command(*post(keys, Address.room("AGAIN"), letter))
    await eventually(lambda: "AGAIN" not in str(redis.lrange(keys.outbox, 0, -1)))
