"""A whole club as one file: gzip of lines of JSON, a `SavedClub` and then each `SavedGame`.

It holds no link and no player's id, so it gives no access to the tavern that it came from.
"""

from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from farkle.protocol.club_frames import Count, Day, Points
from farkle.protocol.club_views import ClubRules
from farkle.protocol.commands import BotLevel
from farkle.protocol.frames import Id
from farkle.protocol.tournament_views import RankBy
from farkle.text import NAME_LENGTH, TITLE_LENGTH, tidy

Place = Annotated[int, Field(gt=-(2**53), lt=2**53 - 2**44)]
Time = Annotated[int, Field(gt=-(2**42), lt=2**44)]
Name = Annotated[str, Field(max_length=4 * NAME_LENGTH), AfterValidator(tidy)]
Title = Annotated[str, Field(max_length=TITLE_LENGTH), AfterValidator(tidy)]
# The length is not in the pattern: counting the letters of every script costs each process 6 MB.
Preset = Annotated[str, Field(max_length=64, pattern=r"^\w[\w-]*$")]
Accuracy = Annotated[float, Field(ge=0, le=100)]


class Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class SavedMember(Saved):
    """The first is m1, the second m2, and so on."""

    name: Name
    removed: Place | None = None
    merged_into: str | None = None


class SavedSeason(Saved):
    closed: Time
    last_day: date
    until: Place
    name: Title | None = None
    champion: str | None = None


class SavedTally(Saved):
    member: str
    season: Count
    games: Count
    wins: Count
    best_turn: Count | None = None
    all_time_only: bool | None = None


class SavedScore(Saved):
    member: str
    points: Points = 0
    won: bool = False
    left: bool = False
    best_turn: Count = 0
    farkles: Count = 0


class SavedTable(Saved):
    members: Annotated[tuple[str, ...], Field(min_length=1, max_length=12)]
    done: bool = False
    game: Id | None = None
    scores: Annotated[tuple[SavedScore, ...], Field(max_length=12)] = ()


class SavedTournament(Saved):
    name: Title
    opened: Time
    rounds: Annotated[int, Field(ge=1, le=20)]
    table_size: Annotated[int, Field(ge=2, le=12)]
    final: Annotated[int, Field(ge=0, le=12)]
    rank_by: RankBy
    real_dice: bool
    round_seconds: Annotated[int, Field(ge=1, le=86_400)] | None = None
    sign_up: bool
    entrants: Annotated[tuple[str, ...], Field(max_length=200)]
    qualified: Annotated[tuple[str, ...], Field(max_length=12)]
    started: Annotated[
        list[Annotated[list[SavedTable], Field(min_length=1, max_length=100)]], Field(max_length=21)
    ]
    """Each round's tables."""

    @property
    def tables(self) -> list[SavedTable]:
        return [table for tables in self.started for table in tables]

    @property
    def named(self) -> set[str]:
        seated = {member for table in self.tables for member in table.members}
        scored = {score.member for table in self.tables for score in table.scores}
        return {*self.entrants, *self.qualified, *seated, *scored}


class SavedClub(Saved):
    farkle_club: Literal[1]
    """The file's format."""
    name: Title
    founded: Time
    rules: ClubRules
    time_zone: str | None = None
    stretches: Annotated[list[tuple[Time, Time]], Field(max_length=500)]
    members: list[SavedMember]
    seasons: list[SavedSeason]
    tallies: Annotated[list[SavedTally], Field(max_length=4000)]
    tournaments: Annotated[list[SavedTournament], Field(max_length=1000)] = []
    """The first is t1, and so on."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        merges: dict[str, str | None] = {
            f"m{at}": each.merged_into for at, each in enumerate(self.members, 1)
        }
        named = {*merges.values(), *(each.champion for each in self.seasons)}
        named |= {member for each in self.tournaments for member in each.named}
        if (named | {each.member for each in self.tallies}) - {None, *merges}:
            raise ValueError("it names a member whom it doesn't list")
        while merges:
            still: dict[str, str | None] = {
                member: into for member, into in merges.items() if into in merges
            }
            if len(still) == len(merges):
                raise ValueError("its members are merged in a circle")
            merges = still
        ends = [season.until for season in self.seasons]
        if ends != sorted(ends) or any(not 0 < one.season <= len(ends) + 1 for one in self.tallies):
            raise ValueError("its seasons are out of order")
        return self


class SavedSeat(Saved):
    seat: Id | None = None
    member: str | None = None
    name: Name
    bot: BotLevel | None = None
    score: Points | None = None
    won: bool = False
    left: bool = False
    best_turn: Count | None = None
    turns: Count | None = None
    farkles: Count | None = None
    accuracy: Accuracy | None = None


class SavedGame(Saved):
    game: Id
    source: Id | None = None
    """A digest of the row that it was once imported from."""
    ended: Time
    day: Day
    place: Place
    preset: Preset | None = None
    seats: Annotated[list[SavedSeat], Field(min_length=1, max_length=200)]
    corrected: bool = False
    void: bool = False
    record: dict[str, Any] | None = None
