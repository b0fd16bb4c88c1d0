"""Reads the log of a room's game while the game goes on. The log holds the secret seed."""

from typing import NamedTuple

from farkle.protocol.state import STATE
from farkle.store.shard import Shard


class GameLog(NamedTuple):
    seq: int
    """The room's, at the instant when `entries` were read."""
    game: str | None
    entries: list[bytes]


async def read_game_log(shard: Shard, code: str) -> GameLog | None:
    """None if there is no such room."""
    room = shard.keys.room(code)
    game: str | None = None
    while True:
        # Every commit to the log raises `seq`. So if that is the same on both sides of the read,
        # nothing came between. The first pass only learns which game's log to read.
        before, entries, (seq, state) = await shard.link.call_all(
            [
                ("HGET", room, "seq"),
                ("LRANGE", shard.keys.log(game or "none"), 0, -1),
                ("HMGET", room, "seq", "state"),
            ]
        )
        if seq is None:
            return None
        read, game = game, STATE.validate_json(state).game
        if game == read and before == seq:
            return GameLog(int(seq), game, entries)
