"""A table's latest chat, for those who were not connected. It goes with the table."""

from collections.abc import Collection, Iterable

from farkle.clock import shown_date
from farkle.protocol.chat import ChatLine
from farkle.protocol.encoding import decode, encode
from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite
from farkle.store.shard import Shard

MOST_LINES = 100
_MOST_BYTES = 100_000
"""A longer message could be taken for a client that has stopped reading."""


def keep_line(keys: Keys, code: str, line: ChatLine, audience: Iterable[str]) -> list[KeyWrite]:
    """`audience` has the ids of the table's people and seats, as a newcomer is not to read it."""
    stored = b"%s\n%s" % (" ".join(audience).encode(), encode(line))
    return [("RPUSH", keys.chat(code), stored), ("LTRIM", keys.chat(code), -MOST_LINES, -1)]


async def read_chat(shard: Shard, code: str, listener: Collection[str]) -> list[ChatLine]:
    """What was said to any of these ids, oldest first."""
    lines, size = [], 0
    for stored in reversed(await shard.link.call("LRANGE", shard.keys.chat(code), 0, -1)):
        audience, _, json = stored.partition(b"\n")
        if any(each in listener for each in audience.decode().split()):
            if (size := size + len(json)) > _MOST_BYTES:
                break
            line = decode(ChatLine, json)
            lines.append(ChatLine(seq=line.seq, at=shown_date(line.at), event=line.event))
    return lines[::-1]
