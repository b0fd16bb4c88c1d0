"""What one command does to a room, gathered for one commit."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from farkle.protocol.events import Event
from farkle.protocol.internal import Request
from farkle.protocol.record import RecordedMove, RecordEnd, RecordStart
from farkle.room.model import Member, Room, Seat
from farkle.rules import DiceSource, Refusal, SeededDice

LogEntry = RecordStart | RecordedMove | RecordEnd


@dataclass(frozen=True, slots=True)
class Pace:
    away_ms: int
    bot_ms: int


@dataclass(frozen=True, slots=True)
class World:
    """All that deciding needs from outside, but for the time."""

    pace: Pace
    new_seed: Callable[[], str]
    new_seat_id: Callable[[], str]
    new_game_id: Callable[[], str]
    dice: Callable[[str], DiceSource] = SeededDice


@dataclass(slots=True)
class Change:
    """Rooms are frozen, so a refusal halfway through leaves the stored one untouched."""

    room: Room
    now: int
    world: World
    events: list[Event] = field(default_factory=list)
    log: list[LogEntry] = field(default_factory=list)
    """New entries for the log of the room's game."""

    def set(self, **fields: Any) -> None:
        self.room = self.room.but(**fields)

    def set_seat(self, seat_id: str, **fields: Any) -> None:
        self.set(seats=_with_changed(self.room.seats, seat_id, fields))

    def set_member(self, player: str, **fields: Any) -> None:
        self.set(members=_with_changed(self.room.members, player, fields))

    def ask_anew(self) -> None:
        self.set(step=self.room.step + 1, asked_at=self.now)


Decide = Callable[[Room | None, Request, int, World], Change | None]
"""Given the room (if any) and the time, returns a change, or None for none, or raises `Refusal`."""


class NotNow(Exception):
    """A tick can't be acted on yet. Its deadline stays, and brings another."""


def no_such_room(code: str) -> Refusal:
    return Refusal(f"There is no table {code}. Check the code, or open a new one.", "no_such_room")


def require_member(room: Room, player: str) -> Member:
    if member := room.member(player):
        return member
    raise Refusal("You are not at this table.", "not_seated")


def _with_changed(
    items: tuple[Seat, ...] | tuple[Member, ...], wanted: str, fields: dict[str, Any]
) -> tuple[Seat | Member, ...]:
    return tuple(replace(item, **fields) if item.id == wanted else item for item in items)
