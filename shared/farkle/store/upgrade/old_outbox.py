"""Format 2's outbox held games' results, each for all who played. They become letters."""

from farkle.protocol.internal import CountResult
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import result_letters
from farkle.protocol.internal.results import GameResult
from farkle.store.data.documents import from_document
from farkle.store.data.letters import post
from farkle.store.shard import Shard


async def post_old_results(shard: Shard) -> None:
    """Safe to repeat, since profiles and clubs count a game's id once."""
    keys = shard.keys
    for name, stored in (await shard.link.call("HGETALL", keys.format_2_outbox)).items():
        try:
            result = from_document(stored, GameResult)
        except ValueError:
            continue
        table = Address.room(result.stake.stake.partition("-")[0] if result.stake else "-")
        letters = [
            post(keys, table, letter) for letter in result_letters(CountResult(result=result))
        ]
        await shard.link.call_all(
            [("MULTI",), *letters, ("HDEL", keys.format_2_outbox, name), ("EXEC",)]
        )
