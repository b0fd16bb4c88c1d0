"""Keeps a restore from reopening what has been shut since the backup was made.

It brings the staged backup into line with the present data of the same tavern.
"""

import asyncio
import json

from pydantic_core import to_json

from farkle.ids import random_id
from farkle.store.backup.checking import shard_number
from farkle.store.backup.items import Item
from farkle.store.backup.staging import Staging
from farkle.store.data.keys import id_in, noun_of
from farkle.store.players.devices import is_signed_out
from farkle.store.players.stored import load_profile
from farkle.store.shard import Shard
from farkle.store.store import Store


class Revocations:
    def __init__(self, present: Store, staging: Staging, open_ms: int) -> None:
        """`open_ms` is the backup's open time, to which lifetimes are converted."""
        self._open_ms = open_ms
        self._ahead_ms = 0
        self._present = present
        self._staging = staging
        self.deleted_players: set[str] = set()
        """Their clubs must be told, once the backup is in place."""

    async def apply(self) -> None:
        home = self._present.home
        now = await home.link.call("HGET", home.keys.meta, "time")
        self._ahead_ms = int(now or self._open_ms) - self._open_ms
        mends = {
            "club": self._keep_link,
            "clubs_of": self._keep_known_links,
            "devices": self._keep_devices,
            "key_of": self._keep_key,
            "player": self._keep_deleted,
        }
        for shard in self._present.shards:
            async for keys in self._staging.names(shard.number):
                wanted = [(mends[noun_of(key)], key) for key in keys if noun_of(key) in mends]
                await asyncio.gather(*(mend(shard, id_in(key)) for mend, key in wanted))
        for shard in self._present.shards:
            async for marks in shard.scan_pages(starting="signed_out:"):
                await asyncio.gather(*(self._keep_signed_out(shard, mark) for mark in marks))
            async for marks in shard.scan_pages(starting="replaced_link:"):
                await asyncio.gather(*map(self._carry, marks))

    async def _keep_signed_out(self, shard: Shard, mark: str) -> None:
        await self._carry(mark)
        await self._staging.drop(shard.keys.token(id_in(mark)))

    async def _keep_devices(self, shard: Shard, player: str) -> None:
        """Keeps devices added since the backup, or someone with a new phone would have none."""
        await self._keep_deleted(shard, player)
        if player not in self.deleted_players:
            devices = await shard.link.call("HKEYS", shard.keys.devices(player))
            for digest in map(bytes.decode, devices):
                token = self._present.shard_of(digest).keys.token(digest)
                if not await self._staging.call("EXISTS", token):
                    await self._carry(token)
            await self._carry(shard.keys.devices(player))

    async def _keep_key(self, shard: Shard, player: str) -> None:
        key, shard_of = shard.keys.key_of(player), self._present.shard_of
        now, then = await shard.link.call("GET", key), await self._staging.call("GET", key)
        if not now or not then or now == then:
            return
        now, then = now.decode(), then.decode()
        # If the backup knows the present key as replaced, it is the later of the two.
        if not await self._staging.call("EXISTS", shard_of(now).keys.signed_out(now)):
            await self._staging.drop(shard_of(then).keys.player_key(then))
            await self._carry(shard_of(now).keys.player_key(now))
            await self._carry(key)

    async def _keep_deleted(self, shard: Shard, player: str) -> None:
        if not await self._was_deleted(shard, player):
            return
        self.deleted_players.add(player)
        keys = shard.keys
        if digest := (await self._staging.call("GET", keys.key_of(player)) or b"").decode():
            await self._staging.drop(self._present.shard_of(digest).keys.player_key(digest))
        for key in (keys.player, keys.devices, keys.tables_of, keys.key_of):
            await self._staging.drop(key(player))
        await self._carry(keys.player(player))

    async def _was_deleted(self, shard: Shard, player: str) -> bool:
        """An emptied profile lingers for some weeks. After that, only its sign-outs are left."""
        keys = shard.keys
        if await shard.link.call("EXISTS", keys.player(player)):
            return await load_profile(self._present, player) is None
        if await shard.link.call("EXISTS", keys.devices(player), keys.clubs_of(player)):
            return False
        devices = await self._staging.call("HKEYS", keys.devices(player))
        marks = [await is_signed_out(self._present, digest.decode()) for digest in devices]
        return bool(marks) and all(marks)

    async def _keep_link(self, shard: Shard, tag: str) -> None:
        """The club is edited as plain JSON, since either side may still be in an older format."""
        keys = shard.keys
        now = await shard.link.call("HGET", keys.club(tag), "club")
        then = await self._staging.call("HGET", keys.club(tag), "club")
        if not now or not then:
            return
        version, _, document = then.partition(b" ")
        club, link = json.loads(document), json.loads(now.partition(b" ")[2])["link"]
        is_later = not await self._staging.call("EXISTS", self._mark_of(link))
        if is_later and link != club["link"] and not club.get("deleted"):
            await self._staging.drop(keys.club_link(club["link"]))
            await self._staging.add(Item(keys.club_link(link), "string", 0, [tag.encode()]))
            club["link"] = link
        club.pop("keeper_code", None)  # it may have been used since
        if club != json.loads(document):
            stored = b"%s %s" % (version, to_json(club))
            await self._staging.call("HSET", keys.club(tag), "club", stored, "stamp", random_id())

    async def _keep_known_links(self, shard: Shard, player: str) -> None:
        """A member who has since been given a club's new link still knows it."""
        key = shard.keys.clubs_of(player)
        for tag, link in (await shard.link.call("HGETALL", key)).items():
            is_later = not await self._staging.call("EXISTS", self._mark_of(link.decode()))
            if is_later and await self._staging.call("HEXISTS", key, tag):
                await self._staging.call("HSET", key, tag, link)

    def _mark_of(self, link: str) -> str:
        return self._present.shard_of(link).keys.replaced_link(link)

    async def _carry(self, key: str) -> None:
        """Adds a present string or small hash to the backup, with its lifetime."""
        shard = self._present.shards[shard_number(key)]
        lifetimes = shard.keys.lifetimes
        asked = [("TYPE", key), ("PTTL", key), ("ZSCORE", lifetimes, key)]
        kind, ttl_ms, ends = await shard.link.call_all(asked)
        if kind == b"hash":
            fields = await shard.link.call("HGETALL", key)
            values = [part for pair in fields.items() for part in pair]
        else:
            values = [value] if (value := await shard.link.call("GET", key)) else []
        if values:
            await self._staging.add(Item(key, kind.decode(), max(ttl_ms, 0), values))
        if values and ends:
            entry = [b"%d" % (ends - self._ahead_ms), key.encode()]
            await self._staging.add(Item(lifetimes, "zset", 0, entry))
