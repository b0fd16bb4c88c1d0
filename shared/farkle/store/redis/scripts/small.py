"""The scripts that make one small change atomic."""

from farkle.store.redis.connection import Command
from farkle.store.redis.scripts.script import Script

_PICK_QUICK = Script("pick_quick")
_RESCORE = Script("rescore")
_SET_BRIEFLY = Script("set_briefly")


def pick_quick(quick: str, due: str, *, proposed: str, now: int, forget_at: int) -> Command:
    return _PICK_QUICK([quick, due], proposed, now, forget_at)


def rescore(key: str, member: str, *, old: int, new: int | None) -> Command:
    return _RESCORE([key], member, old, "" if new is None else new)


def set_briefly(key: str, value: str, *, seconds: int) -> Command:
    return _SET_BRIEFLY([key], value, seconds)
