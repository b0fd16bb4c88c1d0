"""The bodies of the routes under /api/v1/clubs/{club}. `?season=` is a number, or `all`."""

from dataclasses import dataclass
from datetime import date

from farkle.protocol.commands import BotLevel
from farkle.protocol.frames import Typed
from farkle.protocol.tournament_views import ChangedFinal, TournamentLine
from farkle.rules.ruleset import RuleValue


@dataclass(frozen=True, slots=True, kw_only=True)
class PaperTally:
    games: int
    wins: int
    best_turn: int | None = None
    all_time_only: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonTally:
    tally: PaperTally
    season: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """A member, and how they stand. Lists of these go by wins, and then by rating."""

    id: str
    name: str
    games: int
    wins: int
    points: int | None = None
    """The sum of their final scores. None if no game of theirs has one."""
    rating: int | None = None
    """Everyone starts each season from 1000. None before a game that moves it."""
    best_turn: int | None = None
    farkle_rate: float | None = None
    """The share of turns that ended in a farkle, 0 to 1."""
    accuracy: float | None = None
    """0 to 100: the mean over the games whose review is known."""
    keeper: bool | None = None
    locked: bool | None = None
    picked: bool | None = None
    """Some device has picked this name."""
    tally: PaperTally | None = None
    """From the old paper book. Where it counts, it is part of `games` and `wins`."""
    tally_season: int | None = None
    """The season in which it counts, besides all time."""
    other_tallies: list[SeasonTally] | None = None
    """Tallies of other seasons, which came with members who were merged into this one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Champion:
    member: str
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonView:
    number: int
    name: str | None = None
    began: int
    closed: int | None = None
    last_day: date | None = None
    champion: str | None = None
    champion_name: str | None = None
    shared_by: list[Champion] | None = None
    """In place of `champion`, when several were level."""
    chosen: bool | None = None
    """A keeper named the champion, so the standings don't decide."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MovedTitle:
    season: int
    name: str | None = None
    before: list[Champion]
    after: list[Champion]


@dataclass(frozen=True, slots=True, kw_only=True)
class MovedTitles:
    """POST .../preview, whose body is a keeper's command. It changes nothing."""

    titles: list[MovedTitle]
    changed_final: ChangedFinal | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubRules:
    """What a table that is opened under the club plays, unless its `create` names a preset."""

    preset: str
    rules: dict[str, RuleValue] | None = None
    rules_name: str | None = None
    rules_note: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubSummary:
    """The part of a club's view that is the same for every reader."""

    name: str
    tag: str
    """The club's public id, which its tables have as `club_tag`. It gives no access."""
    rules: ClubRules
    members: list[Standing]
    """Everyone, with the present season's figures."""
    seasons: list[SeasonView]
    """Oldest first. The last is the present one."""
    tournaments: list[TournamentLine] | None = None
    """Oldest first."""
    time_zone: str | None = None
    games: int
    """How long the list of games is."""
    void: int | None = None
    """How many of those count for nothing."""
    revision: int | None = None
    """Rises whenever the past is changed, as by a correction."""
    recounting: bool | None = None
    """The figures have yet to catch up with the list of games. Ask again in a second."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubTable:
    room: str
    players: list[str]
    """Their names."""
    scores: list[int]
    members: list[str]
    playing: bool
    deserted: bool | None = None
    """Nobody has it open just now."""
    real_dice: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubView(ClubSummary):
    """GET /api/v1/clubs/{club}"""

    tables: list[str]
    """The codes of the club's open tables, newest first."""
    at_tables: list[ClubTable]
    you: str | None = None
    """With `Authorization: Bearer TOKEN`, the member that this player has picked."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Standings:
    """GET .../standings?season="""

    members: list[Standing]


@dataclass(frozen=True, slots=True, kw_only=True)
class RatingLine:
    member: str
    points: list[tuple[int, int]]
    """Times and ratings, oldest first. A long history is thinned evenly, and keeps its last."""
    steps: list[int]
    """For each point, its game's number in the club. Draw by these, as many may share a time."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RatingChart:
    """GET .../chart?season=&members=m1,m2, for up to twelve; by default, the leading eight."""

    lines: list[RatingLine]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rival:
    member: str
    games: int
    ahead: int
    """In how many of those the member who was asked about finished ahead of this rival."""
    behind: int


@dataclass(frozen=True, slots=True, kw_only=True)
class HeadToHead:
    """GET .../members/{member}/rivals?season=, the most often met first."""

    rivals: list[Rival]


@dataclass(frozen=True, slots=True, kw_only=True)
class PastSeat:
    member: str | None = None
    """None for a guest, a bot, or a member who has been removed."""
    name: str
    guest: bool | None = None
    """The seat counts for no member."""
    merged: bool | None = None
    """This name was since merged with one that finished ahead, and only that seat counts."""
    bot: BotLevel | None = None
    score: int | None = None
    won: bool
    left: bool | None = None
    best_turn: int | None = None
    turns: int | None = None
    farkles: int | None = None
    accuracy: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PastGame:
    game: str
    ended: int
    day: date
    """In the club's time zone."""
    season: int
    preset: str | None = None
    seats: list[PastSeat]
    entered: bool | None = None
    """A keeper typed it in, so it has no record. Any other has its sheet and review at /g/GAME."""
    corrected: bool | None = None
    void: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PastGames:
    """GET .../games?before=, twenty at a time, the latest first."""

    games: list[PastGame]
    before: int | None = None
    """Asks for the next page, if there is one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TvCode:
    """POST /api/v1/clubs/{club}/tv-codes"""

    code: str
    seconds: int
    """How long it works."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TvQuestion:
    """POST /api/v1/tv, which spends the code."""

    code: Typed


@dataclass(frozen=True, slots=True, kw_only=True)
class TvAnswer:
    club: str
    """The key in its link."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MyClub:
    """One of a player's clubs, in GET /api/v1/me."""

    club: str
    """The key in its link."""
    tag: str
    name: str
    member: str
    member_name: str
    keeper: bool | None = None
