"""The standings, counted from the list of games, oldest first.

Counting may stop and go on later from what was stored, so a new game needs no recount.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from farkle.clubs import rating
from farkle.clubs.club import ALL_TIME, Club
from farkle.clubs.games import Game, GameSeat, Note, counted_seats

CHART_POINTS = 200


@dataclass(slots=True)
class Row:
    games: int = 0
    wins: int = 0
    points: int | None = None
    skill: rating.Skill | None = None
    best_turn: int = 0
    turns: int = 0
    farkles: int = 0
    reviews: int = 0
    accuracy_sum: float = 0

    @property
    def merit(self) -> tuple[int, int]:
        """Uses the rounded rating, so that two members who look level are level."""
        return self.wins, rating.shown(self.skill or rating.NEWCOMER)


@dataclass(slots=True)
class History:
    """One member's chart and head to head, which are too big to be read with every row."""

    points: list[tuple[int, int]] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    """For each point, how many games the club had counted. Times may be equal, or wrong."""
    rated: int = 0
    stride: int = 1
    """`points` has every so many of the rated games, and the last."""
    rivals: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    """Games together, times ahead and times behind."""

    def plot(self, step: int, time: int, value: int) -> None:
        if self.points and (self.rated - 1) % self.stride:
            self.points.pop()
            self.steps.pop()
        elif len(self.points) >= CHART_POINTS:
            self.points, self.steps = self.points[::2], self.steps[::2]
            self.stride *= 2
        self.points.append((time, value))
        self.steps.append(step)
        self.rated += 1

    def meet(self, rival: str, place: int, theirs: int) -> None:
        games, ahead, behind = self.rivals.get(rival, (0, 0, 0))
        self.rivals[rival] = (games + 1, ahead + (place < theirs), behind + (place > theirs))


Rows = dict[str, Row]


class Count:
    def __init__(self, club: Club) -> None:
        self._club = club
        self.games = 0
        """How many have been counted."""
        self.rows: dict[int, Rows] = defaultdict(dict)
        """By season, and then by member."""
        self.histories: dict[tuple[int, str], History] = defaultdict(History)

    def add_tallies(self) -> None:
        for opening in self._club.tallies:
            tally, member = opening.tally, self._club.now_known_as(opening.member).id
            for season in (ALL_TIME,) if tally.all_time_only else (ALL_TIME, opening.season):
                row = self._row(season, member)
                row.games += tally.games
                row.wins += tally.wins
                row.best_turn = max(row.best_turn, tally.best_turn or 0)

    def add_game(self, game: Game) -> None:
        """Playing alone wins nothing. A game with a bot in it moves no rating."""
        self.games += 1
        seats = counted_seats(self._club, game)
        places = tuple(sum(b.finish > a.finish for _, b in seats) for _, a in seats)
        members = [(member, at) for (member, _), at in zip(seats, places, strict=True) if member]
        for season in self.seasons_of(game):
            self._add_seats(season, seats)
            for member, place in members:
                for rival, theirs in members:
                    if rival != member:
                        self.histories[season, member].meet(rival, place, theirs)
            if len(seats) > 1 and not any(seat.bot for _, seat in seats):
                self._rate(season, [member for member, _ in seats], places, game.when.ended)

    def add_wins(self, game: Game) -> None:
        """In place of `add_game`, where ratings and rivals aren't needed."""
        self._add_seats(self._club.season_at(game.when.place), counted_seats(self._club, game))

    def add_note(self, game: Game, note: Note) -> None:
        for member, seat in counted_seats(self._club, game):
            if member and (figures := note.seats.get(seat.seat)):
                for season in self.seasons_of(game):
                    row = self._row(season, member)
                    row.best_turn = max(row.best_turn, figures.best_turn or 0)
                    row.turns += figures.turns or 0
                    row.farkles += figures.farkles or 0
                    row.reviews += figures.accuracy is not None
                    row.accuracy_sum += figures.accuracy or 0

    def seasons_of(self, game: Game) -> tuple[int, ...]:
        return ALL_TIME, self._club.season_at(game.when.place)

    def members_in(self, game: Game) -> list[str]:
        return [member for member, _ in counted_seats(self._club, game) if member]

    def _add_seats(self, season: int, seats: list[tuple[str | None, GameSeat]]) -> None:
        for member, seat in seats:
            if member:
                row = self._row(season, member)
                row.games += 1
                row.wins += seat.won and len(seats) > 1
                if seat.score is not None:
                    row.points = (row.points or 0) + seat.score

    def _rate(
        self, season: int, members: list[str | None], places: tuple[int, ...], time: int
    ) -> None:
        """A guest counts as a newcomer."""
        rows = [self._row(season, member) if member else Row() for member in members]
        skills = rating.after_game(tuple(row.skill or rating.NEWCOMER for row in rows), places)
        for member, row, skill in zip(members, rows, skills, strict=True):
            row.skill = skill
            if member:
                self.histories[season, member].plot(self.games, time, rating.shown(skill))

    def _row(self, season: int, member: str) -> Row:
        rows = self.rows[season]
        return rows.get(member) or rows.setdefault(member, Row())
