"""Which clubs a player is in, with the link by which they know each.

This is only an index: the club says who its members are. A replaced link is not updated here,
or the new one would reach whoever had joined by the leaked one.
"""

from farkle.protocol.club_views import MyClub
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import ForgetPlayer
from farkle.store.clubs.links import shard_of_club
from farkle.store.clubs.stored import StoredClub
from farkle.store.data.lifetimes import keep_for
from farkle.store.data.writes import KeyWrite
from farkle.store.players.devices import prolong
from farkle.store.players.lifetimes import lifetimes
from farkle.store.shard import Shard
from farkle.store.store import Store


async def remember(store: Store, player: str, tag: str, link: str) -> None:
    shard = store.shard_of_player(player)
    key = shard.keys.clubs_of(player)
    if await shard.link.call("HGET", key, tag) != link.encode():
        await prolong(store, player)
        writes = membership_writes(shard, player, tag, link)
        await shard.link.call_all([("MULTI",), *writes, ("EXEC",)])


def membership_writes(shard: Shard, player: str, tag: str, link: str) -> list[KeyWrite]:
    key = shard.keys.clubs_of(player)
    return [("HSET", key, tag, link), keep_for(shard.keys, key, lifetimes(shard.settings).profile)]


async def clubs_of(store: Store, player: str) -> list[MyClub]:
    shard = store.shard_of_player(player)
    key = shard.keys.clubs_of(player)
    found = []
    for tag, link in (await shard.link.call("HGETALL", key)).items():
        club = await StoredClub(store, tag.decode()).read()
        member = club.picked_by(player) if club else None
        if club is None:
            shard.link.try_to("HDEL", key, tag)
        elif member and (member.keeper or link.decode() == club.link):
            found.append(
                MyClub(
                    club=club.link,
                    tag=club.tag,
                    name=club.name,
                    member=member.id,
                    member_name=member.name,
                    keeper=member.keeper or None,
                )
            )
    return sorted(found, key=lambda each: each.name.casefold())


async def forget_player(store: Store, player: str) -> None:
    """Their names and games stay in their clubs. It is safe to repeat."""
    shard = store.shard_of_player(player)
    key = shard.keys.clubs_of(player)
    for tag in map(bytes.decode, await shard.link.call("HKEYS", key)):
        request = Request(Address.club(tag), ForgetPlayer(), player)
        await shard_of_club(store, tag).submit("lobby", request)
    await shard.link.call("DEL", key)
