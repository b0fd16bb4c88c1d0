"""The list of a player's games, and the totals that follow it.

A game reaches it from its table, or from a browser that remembers it, in either order and perhaps
from both. It is listed and counted once, and the table's report replaces the browser's.
"""

from dataclasses import replace
from typing import NamedTuple

from farkle.players.profile import Profile

MOST_LISTED = 1000
_ANSWERS_KEPT = 6
"""A game has three drills, and three others may replace them when its grade turns exact."""


class HistoryEntry(NamedTuple):
    ended: int
    game: str
    won: bool
    carried: bool = False
    """Only a browser has told of it so far."""
    answers: tuple[tuple[int, bool], ...] = ()
    """By move, whether each drill that has been tried was solved."""

    def with_answer(self, move: int, solved: bool) -> "HistoryEntry":
        others = (answer for answer in self.answers if answer[0] != move)
        return self._replace(answers=(*others, (move, solved))[-_ANSWERS_KEPT:])


History = tuple[HistoryEntry, ...]
"""The latest first."""


class Career(NamedTuple):
    profile: Profile
    history: History = ()

    def find(self, game: str) -> HistoryEntry | None:
        return next((each for each in self.history if each.game == game), None)

    def with_game(self, new: HistoryEntry) -> "Career":
        """Replaces any earlier entry for it. The oldest game makes room, and stays counted."""
        profile, others = self.without(new.game)
        profile = replace(profile, games=profile.games + 1, wins=profile.wins + new.won)
        return Career(profile, tuple(sorted([new, *others[: MOST_LISTED - 1]], reverse=True)))

    def without(self, game: str) -> "Career":
        if (listed := self.find(game)) is None:
            return self
        games, wins = self.profile.games - 1, self.profile.wins - listed.won
        others = tuple(each for each in self.history if each is not listed)
        return Career(replace(self.profile, games=games, wins=wins), others)

    def is_too_old(self, ended: int) -> bool:
        """Such a game may have been listed and dropped before, so it must not be counted again."""
        return len(self.history) >= MOST_LISTED and ended <= self.history[-1].ended
