"""The entries of the sorted set that holds a club's games by their places."""

import re

from farkle.store.data.writes import KeyWrite

_ENTERED = re.compile(r"e([0-9]{1,9})")


def entry_of(game: str) -> str:
    """Redis orders equal places as text, so a number is padded: e2 then comes before e10."""
    entered = _ENTERED.fullmatch(game)
    return f"e:{int(entered[1]):09}" if entered else game


def game_in(entry: bytes) -> str:
    return f"e{int(entry[2:])}" if entry.startswith(b"e:") else entry.decode()


def put_in_order(key: str, game: str, place: int) -> list[KeyWrite]:
    """Also moves a game that is there, even under the bare id that formats 1 and 2 gave it."""
    return [("ZREM", key, game), ("ZADD", key, place, entry_of(game))]
