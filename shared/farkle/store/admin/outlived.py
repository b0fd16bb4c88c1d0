"""Removes the keys whose lifetimes in open time are over."""

from farkle.clock import now_ms
from farkle.protocol.internal import Expire, Request
from farkle.protocol.internal.address import Address
from farkle.store.data.entries import add_entry
from farkle.store.data.keys import id_in, noun_of
from farkle.store.players.lifetimes import lifetimes
from farkle.store.redis import scripts
from farkle.store.services.shared_time import share_time
from farkle.store.shard import Shard
from farkle.store.store import Store

_AT_ONCE = 500
_ASK_AGAIN_MS = 10_000


async def remove_outlived(store: Store, shard: Shard) -> None:
    """A room is only told that its time is up, so that it closes by a commit like any other."""
    index = shard.keys.lifetimes
    while found := await shard.link.call(
        "ZRANGE", index, "-inf", now_ms(), "BYSCORE", "LIMIT", 0, _AT_ONCE, "WITHSCORES"
    ):
        await share_time(store.shards)  # a backup may just have brought back an earlier time
        now = now_ms()
        ends = {key.decode(): int(end) for key, end in found if end <= now}
        rooms = {key: ends.pop(key) for key in list(ends) if noun_of(key) == "room"}
        spared = {key: ends.pop(key) for key in list(ends) if await _owner_has_a_key(shard, key)}
        commands = [scripts.remove_outlived(index, ends=ends)]
        for key, end in spared.items():
            again = now + lifetimes(store.settings).profile
            commands.append(scripts.rescore(index, key, old=end, new=again))
        for key, end in rooms.items():
            request = Request(Address.room(key.removeprefix(shard.keys.room(""))), Expire(at=now))
            commands.append(scripts.rescore(index, key, old=end, new=now + _ASK_AGAIN_MS))
            commands.append(add_entry(shard.keys.lobby, request))
        await shard.link.call_all(commands)


async def _owner_has_a_key(shard: Shard, key: str) -> bool:
    """A player's key works for ever, so their profile and their list of clubs must last too."""
    if noun_of(key) not in ("player", "clubs_of"):
        return False
    return bool(await shard.link.call("EXISTS", shard.keys.key_of(id_in(key))))
