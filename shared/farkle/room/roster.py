"""Who is at a table, and how its host has set it. A move leaves all of this as it is.

These fields are stored, less those that are at their defaults. So a default never changes.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NewType

from farkle.daily.days import Day
from farkle.protocol.commands import BotLevel, BotPace
from farkle.protocol.record import Contribution
from farkle.protocol.road import Stake
from farkle.protocol.tournament_views import Fixture
from farkle.protocol.wagers import Wager
from farkle.unknown_fields import Unknown

PlayerId = NewType("PlayerId", str)
SeatId = NewType("SeatId", str)
"""Stays with the seat, whoever that is handed to. It says nothing about whose the seat is."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    id: SeatId
    owner: PlayerId | None = None
    """Who moves for it. None for a bot."""
    for_another: bool = False
    """The owner runs it for someone else. Otherwise it is their own, of which they have one."""
    name: str
    crest: int
    since: int
    wins: int = 0
    bot: BotLevel | None = None
    regular: str | None = None
    """A bot with a character of its own, which the solver knows by this name."""
    house: bool = False
    """The house is playing this seat."""
    timeouts: int = 0
    """How many moves in a row have run out of turn clock."""
    left: bool = False
    """Given up, but still on the scoreboard of the game on the table."""
    walked_out: bool = False
    """Given up before that game ended. Leaving after it, or coming back, changes no place."""
    alias: str | None = None
    member: str | None = None
    """At a club's table, the club's member who sits here."""
    unknown: Unknown = None

    @property
    def person(self) -> PlayerId | None:
        """Whose own seat this is, and so whose profile its games count for."""
        return None if self.for_another else self.owner


@dataclass(frozen=True, slots=True)
class Claim:
    """A watcher's word that they are someone at the table, back without their token."""

    player: PlayerId
    at: int
    seat: SeatId | None = None
    """Set if they claim only this seat, which `player` runs for them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    """A person at the table. One who owns no seat is a watcher."""

    id: PlayerId
    name: str
    sockets: tuple[str, ...] = ()
    away_since: int | None = None
    legacy: bool = False
    """A client of the old protocol, for which closing its socket is leaving."""
    expected: bool = False
    """The server has kept a seat for them, and they have yet to come."""
    claim: Claim | None = None
    club_member: str | None = None
    """Who they are in the table's club."""
    unknown: Unknown = None


@dataclass(frozen=True, slots=True, kw_only=True)
class TableSettings:
    hints: bool = False
    listed: bool = False
    grows: bool = False
    locked: bool = False
    patient: bool = False
    real_dice: bool = False
    rules_name: str = ""
    rules_note: str = ""
    pace: BotPace = "normal"
    unknown: Unknown = None


@dataclass(frozen=True, kw_only=True)
class Roster:
    """Most commands are moves, which keep the same roster, so what follows from it is cached."""

    code: str
    opened: int
    origin: str = ""
    """A hash of the address that opened the room, so that limits can be shared out fairly."""
    host: PlayerId
    absent_host: PlayerId | None = None
    """Gets the host's powers back on return."""
    seats: tuple[Seat, ...] = ()
    """In order of arrival, unless the host has arranged them."""
    members: tuple[Member, ...] = ()
    banned: tuple[PlayerId, ...] = ()
    closed_sockets: tuple[str, ...] = ()
    """Recently closed sockets and dead gateways, in case an arrival of theirs is handled late."""
    entropy: tuple[Contribution, ...] = ()
    """What players have added to the next game's dice."""
    settings: TableSettings = TableSettings()
    paused: bool = False
    quick: bool = False
    """Opened by quick play, and so shared by strangers."""
    starts_by_itself: bool = False
    """The first game starts once nobody is expected any more."""
    club_tag: str = ""
    """The club whose table this is. Its link never comes here."""
    club_name: str = ""
    stake: Stake | None = None
    """What the host has put down on the one game of this table."""
    wager: Wager | None = None
    daily: Day | None = None
    """The day whose game is this table's only one."""
    fixture: Fixture | None = None
    """At a tournament's table. Its times are in open time."""
    unknown: Unknown = None

    @property
    def closed(self) -> bool:
        """A closed room lingers briefly, so that a resent `leave` is still recognised."""
        return not self.members

    @property
    def is_slow(self) -> bool:
        """Played over days. Some other tables are patient only to keep the house from playing."""
        settings = self.settings
        return settings.patient and not (settings.real_dice or self.stake or self.daily)

    @cached_property
    def seated(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.left)

    @cached_property
    def people(self) -> tuple[Member, ...]:
        """The members who own a seat, longest-seated first."""
        by_arrival = sorted(self.seated, key=lambda seat: seat.since)
        owners = dict.fromkeys(seat.owner for seat in by_arrival if seat.owner)
        return tuple(self._members[owner] for owner in owners)

    @cached_property
    def watchers(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members if not self.seats_of(member.id))

    @cached_property
    def absent(self) -> tuple[tuple[Member, int], ...]:
        """Who is away, and since when."""
        return tuple((one, one.away_since) for one in self.members if one.away_since is not None)

    @cached_property
    def connected(self) -> frozenset[PlayerId]:
        return frozenset(member.id for member in self.members if member.sockets)

    @cached_property
    def awake(self) -> bool:
        """With nobody connected, a game stands still. A host counts even without a seat."""
        present = self.connected
        return self.host in present or any(one.sockets for one in self.people or self.members)

    @cached_property
    def next_host(self) -> Member | None:
        """The longest-seated person who is connected, other than the host."""
        return next((each for each in self.people if each.sockets and each.id != self.host), None)

    @property
    def scorers(self) -> tuple[Member, ...]:
        """With real dice, the host and any that is away. They need not be playing."""
        hosts = (self.host, self.absent_host) if self.settings.real_dice else ()
        return tuple(one for one in self.members if one.id in hosts and not one.expected)

    def member(self, player: PlayerId | None) -> Member | None:
        return self._members.get(player) if player else None

    def awaits_chair(self, watcher: Member) -> bool:
        """A slow game's latecomer is remembered while away, since they may never meet its host."""
        return self.is_slow and bool(watcher.name) and not watcher.claim and watcher.id != self.host

    def never_came(self, seat: Seat) -> bool:
        """Whether its player missed a tournament's game. With real dice, they need no phone."""
        owner = self.member(seat.owner)
        return bool(self.fixture and not self.settings.real_dice and owner and owner.expected)

    def can_be_claimed(self, person: Member) -> bool:
        """It takes a seat, except at a tournament's table, whose score anyone may come to keep."""
        return bool(self.seats_of(person.id) or (self.fixture and person in self.scorers))

    def claimed_by(self, watcher: Member) -> Member | None:
        """Who this watcher says they are, as long as that person can be claimed."""
        person = self.member(watcher.claim.player) if watcher.claim else None
        return person if person and self.can_be_claimed(person) else None

    def claimed_seat(self, watcher: Member) -> Seat | None:
        person = self.claimed_by(watcher)
        if not (person and watcher.claim):
            return None
        seats = self.seats_of(person.id)
        if watcher.claim.seat:
            return next((seat for seat in seats if seat.id == watcher.claim.seat), None)
        return self.own_seat(person.id) or next(iter(seats), None)

    def seat(self, seat: SeatId) -> Seat:
        return self._seats[seat]

    def seats_of(self, player: PlayerId) -> list[Seat]:
        return [seat for seat in self.seated if seat.owner == player]

    def own_seat(self, player: PlayerId) -> Seat | None:
        return next((seat for seat in self.seated if seat.person == player), None)

    @cached_property
    def _members(self) -> dict[PlayerId, Member]:
        return {member.id: member for member in self.members}

    @cached_property
    def _seats(self) -> dict[SeatId, Seat]:
        return {seat.id: seat for seat in self.seats}
