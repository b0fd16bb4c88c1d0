"""The work that a profile's commit leaves for the grader."""

from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite

_PAST = "past"
"""All games of unknown origin share one allowance of the solver's time."""
_AFTER_NEW_GAMES = 1


def grade_new(keys: Keys, player: str, game: str, origin: str) -> KeyWrite:
    return ("ZADD", keys.grading, 0, f"{player} {game} {origin or _PAST}")


def grade_past(keys: Keys, player: str, game: str) -> KeyWrite:
    return ("ZADD", keys.grading, _AFTER_NEW_GAMES, f"{player} {game} {_PAST}")


def grade_all(keys: Keys, player: str) -> KeyWrite:
    """For a profile of format 2, whose games were left to the page."""
    return ("ZADD", keys.grading, 0, player)
