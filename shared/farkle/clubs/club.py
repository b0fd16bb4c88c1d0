"""A club, less its list of games. These fields are stored, less those at their defaults."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Literal

from farkle.clubs import days, places
from farkle.protocol.club_views import ClubRules, PaperTally
from farkle.protocol.commands import CRESTS
from farkle.protocol.tournament_views import TournamentLine
from farkle.rules.refusals import Refusal
from farkle.text import spelling_of, tidy
from farkle.unknown_fields import Unknown

MOST_MEMBERS = 500
MOST_NAMES = 2000
"""With those of removed and merged members, which past games still refer to."""
MOST_GAMES = 100_000
MOST_TABLES = 100
MOST_SEASONS = 500
ALL_TIME = 0
"""Stands in for a season's number. Those begin at 1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    id: str
    name: str
    players: tuple[str, ...] = ()
    """Who has picked this name. A locked name has at most one."""
    locked: bool = False
    keeper: bool = False
    removed: int | None = None
    """When they were removed, as a place in the list of games: see `places`."""
    put_out: tuple[str, ...] = ()
    """The players who had the name when it was removed."""
    merged_into: str | None = None
    unknown: Unknown = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ClosedSeason:
    closed: int
    last_day: date
    until: int
    """Its last place. This says which games it has; the dates are only for people to read."""
    by_hand: bool = False
    """A keeper gave its last day."""
    name: str | None = None
    champion: str | None = None
    """None if the standings decide."""
    unknown: Unknown = None


@dataclass(frozen=True, slots=True, kw_only=True)
class OpeningTally:
    member: str
    season: int
    tally: PaperTally
    imported: str | None = None
    """The import that brought it."""
    unknown: Unknown = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Import:
    id: str
    stage: Literal["arriving", "counted", "leaving"] = "arriving"
    """Its games are hidden unless it is counted."""
    at: int
    file: str = ""
    digest: str = ""
    parts: int = 0
    games: int = 0
    members: tuple[str, ...] = ()
    """Those whom it added."""
    whole_club: bool = False
    unknown: Unknown = None


@dataclass(frozen=True, slots=True, kw_only=True)
class KeeperCode:
    digest: str
    member: str
    until: int


@dataclass(frozen=True, kw_only=True)
class Club:
    tag: str
    """Its id inside the server. Unlike the link, it gives no access and never changes."""
    link: str
    name: str
    founded: int
    origin: str = ""
    """A hash of the founder's address."""
    rules: ClubRules
    time_zone: str | None = None
    stretches: places.Stretches = ()
    members: tuple[Member, ...] = ()
    seasons: tuple[ClosedSeason, ...] = ()
    tallies: tuple[OpeningTally, ...] = ()
    tables: tuple[str, ...] = ()
    """The codes of those that are open, oldest first."""
    imports: tuple[Import, ...] = ()
    games: int = 0
    """How long the list is."""
    numbered: int = 0
    """How many games it has ever had, so that no entered game's id is used twice."""
    latest: int = 0
    """No game in the list has a later place."""
    notes: int = 0
    """How many notes have been made on its games."""
    revision: int = 0
    """Rises when the past changes, so that the standings must be counted from the start."""
    tournaments: tuple[TournamentLine, ...] = ()
    """Each is stored whole beside the club."""
    tournaments_opened: int = 0
    keeper_code: KeeperCode | None = None
    deleted: bool = False
    """A deleted club lingers briefly, so that a resent `delete_club` is still recognised."""
    unknown: Unknown = None

    @cached_property
    def present(self) -> list[Member]:
        return [one for one in self.members if not (one.removed or one.merged_into)]

    @cached_property
    def devices(self) -> dict[str, str]:
        """By player, the member that they have picked."""
        return {player: one.id for one in self.present for player in one.players}

    @property
    def season(self) -> int:
        return len(self.seasons) + 1

    def season_at(self, place: int) -> int:
        return bisect_left(self.seasons, place, key=lambda season: season.until) + 1

    def require_season(self, number: int) -> None:
        if not 1 <= number <= self.season:
            raise Refusal(f"The club has seasons 1 to {self.season}.", "not_found")

    def day_at(self, time: int) -> date:
        return days.day_at(time, self.time_zone)

    def present_place(self, now: int) -> int:
        """In the open season, and before no game."""
        opened = self.seasons[-1].until + 1 if self.seasons else 0
        return max(places.place_now(self.stretches, now), self.latest, opened)

    def having_seen(self, now: int) -> "Club":
        """Takes note of what the calendar says, before a place is given out by it."""
        return replace(self, stretches=places.extended_to(self.stretches, now))

    def member(self, member_id: str) -> Member:
        """One who is in the club today."""
        found = self._by_id.get(member_id)
        if found is None or found.removed or found.merged_into:
            raise Refusal("The club has no such member.", "no_such_member")
        return found

    def now_known_as(self, member_id: str) -> Member:
        """Follows any merges. The member may have been removed since.

        A game that is read after this copy of the club may name a newer member, who is nobody yet.
        """
        found = self._by_id.get(member_id) or Member(id=member_id, name="", removed=1)
        while found.merged_into:
            found = self._by_id[found.merged_into]
        return found

    def has_had(self, member_id: str | None) -> bool:
        return member_id in self._by_id

    def picked_by(self, player: str | None) -> Member | None:
        return self._by_id.get(self.devices.get(player or "", ""))

    def named(self, typed: str) -> Member | None:
        name = spelling_of(tidy(typed))
        return next((one for one in self.present if spelling_of(one.name) == name), None)

    def require_member(self, player: str) -> Member:
        if member := self.picked_by(player):
            return member
        raise Refusal("Pick your name in the club first.", "not_member")

    def require_keeper(self, player: str) -> None:
        if not self.require_member(player).keeper:
            raise Refusal("Only a keeper of the club can do that.", "not_keeper")

    def require_below_game_limit(self) -> None:
        if self.games >= MOST_GAMES:
            raise Refusal(f"A club holds at most {MOST_GAMES} games.", "club_full")

    def with_member(self, member: Member) -> "Club":
        """In place of the member with its id, or after the others."""
        return replace(self, members=tuple((self._by_id | {member.id: member}).values()))

    def revised(self) -> "Club":
        return replace(self, revision=self.revision + 1)

    @cached_property
    def _by_id(self) -> dict[str, Member]:
        return {member.id: member for member in self.members}


def index_of(member: str) -> int:
    """Members are m1, m2 and so on, in the order in which they came."""
    return int(member[1:]) - 1


def crest_of(member: str) -> int:
    """As the club's page draws it."""
    return index_of(member) % CRESTS


def no_such_club() -> Refusal:
    return Refusal("No club has this link. Ask a keeper for the present one.", "no_such_club")
