"""Work that a club's commit leaves for later. It is queued in that commit, so none is lost.

A chore's score is when it may next be taken. Queueing it again sets that to 0, so a worker that
is already at it can't cross it off, and it is done once more.
"""

from typing import Literal, NamedTuple

from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite
from farkle.store.redis import scripts
from farkle.store.shard import Shard

Task = Literal["standings", "record", "accuracy"]


class Chore(NamedTuple):
    task: str
    tag: str
    game: str = ""

    @property
    def name(self) -> str:
        return " ".join(self).rstrip()


def queue(keys: Keys, task: Task, tag: str, game: str = "") -> KeyWrite:
    return ("ZADD", keys.club_chores, 0, Chore(task, tag, game).name)


async def due(shard: Shard, now: int, most: int) -> list[tuple[Chore, int]]:
    found = await shard.link.call(
        "ZRANGE", shard.keys.club_chores, 0, now, "BYSCORE", "LIMIT", 0, most, "WITHSCORES"
    )
    return [(Chore(*name.decode().split(" ", 2)), int(score)) for name, score in found]


async def move(shard: Shard, chore: Chore, score: int, to: int | None) -> bool:
    """Puts a chore off, or with None crosses it off. False if its score has changed meanwhile."""
    command = scripts.rescore(shard.keys.club_chores, chore.name, old=score, new=to)
    return bool(await shard.link.call(*command))
