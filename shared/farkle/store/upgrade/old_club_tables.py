"""Format 2 listed a club's tables in a key of their own. Now the club lists them itself."""

from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_tables import TableOpened
from farkle.protocol.internal.letters import Letter
from farkle.store.data.keys import id_in, noun_of
from farkle.store.data.letters import post
from farkle.store.data.lifetimes import drop_lifetime
from farkle.store.shard import Shard
from farkle.store.store import Store


async def post_old_tables(store: Store, shard: Shard, keys: list[str]) -> None:
    for key in keys:
        if noun_of(key) == "club_tables":
            club = Address.club(id_in(key))
            for code in map(bytes.decode, await shard.link.call("ZRANGE", key, 0, -1)):
                await _post_if_open(store, club, code)
            await shard.link.call_all([("DEL", key), drop_lifetime(shard.keys, key)])


async def _post_if_open(store: Store, club: Address, code: str) -> None:
    """From the table's own outbox, so that the news of its closing can't come first."""
    shard = store.shard_of(code)
    members, state = await shard.link.call("HMGET", shard.keys.room(code), "members", "state")
    if members and f'"club_tag":"{club.id}"'.encode() in state:
        letter = Letter(Request(club, TableOpened(table=code)))
        await shard.link.call(*post(shard.keys, Address.room(code), letter))
