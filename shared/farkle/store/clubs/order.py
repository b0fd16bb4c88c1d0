"""The entries of the sorted set that holds a club's games by their places."""

import re

from farkle.store.data.writes import KeyWrite

_ENTERED = re.compile(r"e([0-9]{1,9})(-[0-9]{6})?")
"""An import takes one number, and its games are counted off after the hyphen."""


def entry_of(game: str) -> str:
    """Redis orders equal places as text, so a number is padded: e2 then comes before e10."""
    entered = _ENTERED.fullmatch(game)
    return f"e:{int(entered[1]):09}{entered[2] or ''}" if entered else game


def game_in(entry: bytes) -> str:
    return (
        f"e{int(entry[2:11])}{entry[11:].decode()}" if entry.startswith(b"e:") else entry.decode()
    )


def put_in_order(key: str, game: str, place: int) -> list[KeyWrite]:
    """Also moves a game that is there, even under the bare id that formats 1 and 2 gave it."""
    return [("ZREM", key, game), ("ZADD", key, place, entry_of(game))]
