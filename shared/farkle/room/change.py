"""What one command does to a room, gathered for one commit."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NoReturn

from farkle.games.kind import Choose, GameKind, NotNow
from farkle.protocol.events import Event
from farkle.protocol.internal import Request
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.results import GameResult
from farkle.room.match import Match, Room
from farkle.room.roster import Member, PlayerId, Roster, Seat
from farkle.rules.dice import DiceSource, SeededDice
from farkle.rules.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Pace:
    """How long the table waits for someone who is away, and how long a bot pauses."""

    away_ms: int
    bot_ms: int
    date_of: Callable[[int], int] = int
    """When a moment of open time falls by the calendar."""


def no_solver(*_: object) -> NoReturn:
    raise NotNow


@dataclass(frozen=True, slots=True)
class World:
    """All that deciding needs from outside, but for the time."""

    pace: Pace
    new_seed: Callable[[], str]
    new_seat_id: Callable[[], str]
    new_game_id: Callable[[], str]
    dice: Callable[[str], DiceSource] = SeededDice
    choose: Choose = no_solver
    results: tuple[GameResult, ...] = ()
    """The table's latest, if the command is one that needs them."""


@dataclass(slots=True)
class Change:
    """The roster and the match are frozen, so a refusal halfway through has changed nothing.

    Change them with `dataclasses.replace`, whose field names mypy checks.
    """

    roster: Roster
    match: Match[GameKind]
    now: int
    """In open time, which stands still while the tavern is off."""
    world: World
    events: list[Event] = field(default_factory=list)
    log: list[object] = field(default_factory=list)
    """New entries for the record of the room's game."""
    ago: int = 0
    """How long before `now` the command was written down."""
    result: GameResult | None = None
    """Set when this change ends a game that was played."""
    letters: list[Letter] = field(default_factory=list)
    """Commands for other aggregates. Those that follow from `result` are added to them."""

    @property
    def room(self) -> Room:
        return Room(self.roster, self.match)

    @property
    def game(self) -> GameKind:
        return self.match.game

    @property
    def date(self) -> int:
        """Now, by the calendar."""
        return self.world.pace.date_of(self.now)

    def put_seat(self, seat: Seat) -> None:
        """In place of the seat with its id."""
        seats = tuple(seat if each.id == seat.id else each for each in self.roster.seats)
        self.roster = replace(self.roster, seats=seats)

    def put_member(self, member: Member) -> None:
        """In place of the member with its id, or after the others."""
        members = {each.id: each for each in self.roster.members} | {member.id: member}
        self.roster = replace(self.roster, members=tuple(members.values()))

    def restart_turn_clock(self) -> None:
        self.match = replace(self.match, asked_at=self.now)


Decide = Callable[[Room | None, Request, int, World], Change | None]
"""Given the room (if any) and the time, returns a change, or None for none, or raises `Refusal`."""


def no_such_room(code: str) -> Refusal:
    return Refusal(f"There is no table {code}. Check the code, or open a new one.", "no_such_room")


def would_end() -> Refusal:
    return Refusal("That would end the game. Send it again without 'ask_first'.", "would_end")


def sender_of(request: Request, roster: Roster) -> Member:
    if member := roster.member(PlayerId(request.player)):
        return member
    raise Refusal("You are not at this table.", "not_seated")
