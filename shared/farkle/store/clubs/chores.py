"""The work that a club's commit leaves for the bookkeeper."""

from typing import Literal, NamedTuple

from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite

Task = Literal["standings", "record", "accuracy", "imports", "charge"]


class Chore(NamedTuple):
    task: str
    tag: str
    game: str = ""
    origin: str = ""

    @property
    def name(self) -> str:
        return " ".join(self).rstrip()


def queue(keys: Keys, task: Task, tag: str, game: str = "", origin: str = "") -> KeyWrite:
    return ("ZADD", keys.club_chores, 0, Chore(task, tag, game, origin).name)
