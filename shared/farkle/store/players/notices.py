"""Tells a device, at whichever gateway it is, that something which it may be showing has changed.

Gateways read a stream, because a message on pub/sub could be lost.
"""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.protocol.players import NoticeTopic
from farkle.store.store import Store

BEGINNING = b"0-0"
_KEPT = 1000


class PostedNotice(NamedTuple):
    id: bytes
    about: NoticeTopic
    digests: list[str]


async def post_notice(store: Store, about: NoticeTopic, digests: Sequence[str]) -> None:
    if digests:
        key = store.home.keys.notices
        await store.home.link.call("XADD", key, "MAXLEN", _KEPT, "*", about, " ".join(digests))


async def notices_after(store: Store, last: bytes) -> list[PostedNotice]:
    entries = await store.home.link.call("XRANGE", store.home.keys.notices, b"(" + last, "+")
    return [PostedNotice(id, about.decode(), to.decode().split()) for id, (about, to) in entries]
