"""Lifetimes in open time. Redis's own expiry would run on while the tavern is off.

Each function gives a command, to send beside the write or to put in a commit.
"""

from farkle.clock import now_ms
from farkle.store.data.keys import Keys
from farkle.store.redis.connection import Command


def keep_for(keys: Keys, key: str, ms: int) -> Command:
    """The janitor removes `key`, which is of the same shard, once this much open time has run."""
    return ("ZADD", keys.lifetimes, now_ms() + ms, key)


def keep_at_least(keys: Keys, key: str, ms: int) -> Command:
    """Like `keep_for`, but it never shortens a lifetime."""
    return ("ZADD", keys.lifetimes, "GT", now_ms() + ms, key)


def drop_lifetime(keys: Keys, *names: str) -> Command:
    """For keys that are now kept for good, or have just been deleted."""
    return ("ZREM", keys.lifetimes, *names)
