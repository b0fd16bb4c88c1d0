"""A club's games for a spreadsheet: a row for each player of each game that counts."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

from farkle.club_files.books import shown
from farkle.clubs.club import Club
from farkle.clubs.games import Listed

Value = str | int | float | date | None

GAME_COLUMNS = (
    *("game", "ended_utc", "season", "preset", "member", "name", "bot", "score", "won"),
    *("best_turn", "turns", "farkles", "accuracy", "day", "left", "guest", "removed", "order"),
)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def rows_of(club: Club, listed: Listed, order: int) -> Iterator[tuple[Value, ...]]:
    """`order` counts the games from 1. `removed` is the id that a former member had."""
    game = shown(club, listed)
    ended = (_EPOCH + timedelta(seconds=game.ended // 1000)).replace(tzinfo=None)
    for stored, seat in zip(listed.game.seats, game.seats, strict=True):
        removed = club.now_known_as(stored.member).id if stored.member and not seat.member else None
        if not seat.merged:
            yield (
                *(game.game, ended, game.season, game.preset, seat.member, seat.name, seat.bot),
                *(seat.score, int(seat.won), seat.best_turn, seat.turns, seat.farkles),
                *(seat.accuracy, game.day, seat.left and 1, seat.guest and 1, removed, order),
            )
