"""Lifetimes in open time. Redis's own expiry would run on while the tavern is off.

Each function gives a command, to send beside the write or to put in a commit.
"""

from farkle.clock import now_ms
from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite


def keep_for(keys: Keys, key: str, ms: int) -> KeyWrite:
    """The janitor removes `key`, which is of the same shard, once this much open time has run."""
    return ("ZADD", keys.lifetimes, now_ms() + ms, key)


def keep_at_least(keys: Keys, key: str, ms: int) -> KeyWrite:
    """Like `keep_for`, but it never shortens a lifetime."""
    return ("ZADD", keys.lifetimes, "GT", now_ms() + ms, key)


def keep_at_first_for(keys: Keys, key: str, ms: int) -> KeyWrite:
    """Like `keep_for`, unless the key has a lifetime already. It answers 1 if it had none."""
    return ("ZADD", keys.lifetimes, "NX", now_ms() + ms, key)


def drop_lifetime(keys: Keys, key: str) -> KeyWrite:
    """For a key that is now kept for good, or has just been deleted."""
    return ("ZREM", keys.lifetimes, key)
