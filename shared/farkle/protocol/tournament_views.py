"""A tournament, as its route, its club and its tables show it."""

from dataclasses import dataclass
from typing import Literal

Phase = Literal["waiting", "playing", "finished"]
RankBy = Literal["points", "wins"]


@dataclass(frozen=True, slots=True, kw_only=True)
class TableScore:
    member: str
    points: int
    won: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentTable:
    number: int
    room: str
    members: list[str]
    """In the order of play."""
    scores: list[TableScore] | None = None
    """Once its result is in. Empty if it didn't play, or its game is void."""
    game: str | None = None
    """In the club's list, where a keeper corrects it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentStanding:
    member: str
    name: str
    place: int
    """Those who are level on both points and wins share one."""
    wins: int
    points: int
    games: int
    """These three count the rounds before the final."""
    final_points: int | None = None
    left: bool | None = None
    """They are in no further draw."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Feat:
    members: list[str]
    value: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangedFinal:
    """By the results as they now stand, other people would have reached the final."""

    tournament: str
    """Its name."""
    missed: list[str]
    in_place_of: list[str]
    """Both give names."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentView:
    """GET /api/v1/clubs/{club}/tournaments/{tournament}"""

    id: str
    name: str
    opened: int
    phase: Phase
    round: int
    """The latest that has started, and 0 before the first."""
    rounds: int
    """How many there are before the final."""
    table_size: int
    final: int
    rank_by: RankBy
    real_dice: bool
    sign_up: bool
    round_seconds: int | None = None
    bell_at: int | None = None
    """When the bell rings, or rang, in the round that is being played."""
    tables: list[TournamentTable]
    """Those of `round`."""
    next_tables: list[TournamentTable] | None = None
    """While `waiting`, the draw. Its rooms open when the round starts."""
    final_by_lot: bool | None = None
    """The last place in the final that is drawn was level with the next, and went by lot."""
    earlier: list[list[TournamentTable]]
    """The tables of each round before `round`."""
    standings: list[TournamentStanding]
    best_turn: Feat | None = None
    most_farkles: Feat | None = None
    changed_final: ChangedFinal | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentLine:
    """A tournament in its club's list."""

    id: str
    name: str
    opened: int
    phase: Phase
    players: int
    winners: tuple[str, ...] = ()
    """Members' ids, once it is finished."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fixture:
    """What a table is to its tournament. It plays one game, and takes no changes."""

    tournament: str
    round: int
    table: int
    final: bool | None = None
    members: tuple[str, ...]
    bell_at: int | None = None
    rung: bool | None = None
    """The round of turns that is being played is the last."""
    starts_at: int | None = None
    """When the game starts without those who haven't come."""
