"""A tournament as it is stored, less the fields that are at their defaults."""

from dataclasses import dataclass, replace

from farkle.clubs.club import Club
from farkle.protocol.tournament_views import Phase, RankBy
from farkle.rules.refusals import Refusal
from farkle.unknown_fields import Unknown

FEWEST_PLAYERS = 4
MOST_PLAYERS = 200

Seating = tuple[tuple[str, ...], ...]
"""The members at each table, in the order of play."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    member: str
    points: int = 0
    won: bool = False
    left: bool = False
    best_turn: int = 0
    farkles: int = 0
    unknown: Unknown = None

    @property
    def finish(self) -> tuple[bool, bool, int]:
        """Greater is better. The winner need not have the most points, as after an overtime."""
        return self.won, not self.left, 0 if self.won else self.points


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    room: str
    members: tuple[str, ...]
    done: bool = False
    game: str | None = None
    """In the club's list. A table that is done without one didn't play."""
    scores: tuple[Score, ...] = ()
    """A copy of that game's, made anew whenever the game is changed."""
    unknown: Unknown = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    tables: tuple[Table, ...]
    bell_at: int | None = None
    """In open time."""
    unknown: Unknown = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    id: str
    name: str
    opened: int
    rounds: int
    """Before the final."""
    table_size: int
    final: int = 0
    rank_by: RankBy = "points"
    real_dice: bool = False
    round_seconds: int | None = None
    sign_up: bool = False
    entrants: tuple[str, ...] = ()
    """Who is in the next draw. Their order is by lot."""
    started: tuple[Round, ...] = ()
    drawn: Seating = ()
    """The next round's tables, while it is waited for."""
    qualified: tuple[str, ...] = ()
    """Who had earned the final when it was drawn."""
    unknown: Unknown = None

    @property
    def last_round(self) -> int:
        return self.rounds + bool(self.final)

    @property
    def phase(self) -> Phase:
        if self.started and not all(table.done for table in self.started[-1].tables):
            return "playing"
        return "waiting" if len(self.started) < self.last_round else "finished"

    @property
    def heats(self) -> tuple[Round, ...]:
        """The rounds before the final that have started."""
        return self.started[: self.rounds]

    @property
    def final_table(self) -> Table | None:
        return self.started[-1].tables[0] if len(self.started) > self.rounds else None

    @property
    def tables(self) -> list[Table]:
        return [table for each in self.started for table in each.tables]

    def table_in(self, room: str | None) -> Table | None:
        return next((table for table in self.tables if table.room == room), None)

    def table_of(self, game: str) -> Table | None:
        return next((table for table in self.tables if table.game == game), None)

    def with_table(self, old: Table, new: Table) -> "Tournament":
        started = tuple(
            replace(each, tables=tuple(new if table is old else table for table in each.tables))
            for each in self.started
        )
        return replace(self, started=started)


def as_known_today(club: Club, tournament: Tournament) -> Tournament:
    """Two names that have been merged are one player, and a removed one is drawn no more."""
    gone = {each.id for each in club.members if each.removed or each.merged_into}
    named = {*tournament.entrants, *(one for table in tournament.tables for one in table.members)}
    if not gone & named:
        return tournament

    def today(members: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(club.now_known_as(each).id for each in members))

    def of_today(table: Table) -> Table:
        scores = (replace(each, member=club.now_known_as(each.member).id) for each in table.scores)
        return replace(table, members=today(table.members), scores=tuple(scores))

    started = (
        replace(each, tables=tuple(map(of_today, each.tables))) for each in tournament.started
    )
    return replace(
        tournament,
        entrants=tuple(each for each in today(tournament.entrants) if each not in gone),
        started=tuple(started),
        drawn=tuple(
            seated
            for table in tournament.drawn
            if (seated := tuple(each for each in today(table) if each not in gone))
        ),
        qualified=today(tournament.qualified),
    )


def no_such_tournament() -> Refusal:
    return Refusal("The club has no such tournament.", "not_found")
