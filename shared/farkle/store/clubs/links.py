"""A club's two names. Its tag is public and lasts; its link is secret and can be replaced."""

import hashlib
import itertools
import re

from farkle.protocol.internal.address import Address
from farkle.store.shard import Shard
from farkle.store.store import Store

_LINK = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])")


def shard_of_club(store: Store, tag: str) -> Shard:
    return store.shard_of(Address.club(tag))


def tag_for(store: Store, player: str, command_id: str) -> str:
    """A resent `found_club` gets the same one, so it founds one club only."""
    return store.keyed_hash(f"club {player} {command_id}")[:8].hex()


def link_for(store: Store, shard: Shard, player: str, command_id: str) -> str:
    """128 bits that fall on the club's own shard, so that one commit can write both.

    The gateway and the lobby each derive it, so it need not travel in a command.
    """
    tries = (f"club link {each} {player} {command_id}" for each in itertools.count())
    links = (store.keyed_hash(each)[:16].hex() for each in tries)
    return next(link for link in links if store.shard_of(link) is shard)


def link_in(typed: str) -> str:
    """The key in a pasted address, or an empty one, which no club has."""
    found = _LINK.findall(typed.lower())
    return found[-1] if found else ""


async def tag_behind(store: Store, link: str) -> str | None:
    shard = store.shard_of(link)
    tag = await shard.link.call("GET", shard.keys.club_link(link))
    return tag.decode() if tag else None


def keeper_code_digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
