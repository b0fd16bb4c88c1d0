"""What services send about clubs. None of it holds a link, since failed commands are kept."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.club_views import ClubRules
from farkle.protocol.clubs import JoinClub, KeeperCommand, LeaveClub, MemberCommand, SetKeeper
from farkle.protocol.frames import Command, Frame


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    player: str | None = None
    """None for someone who plays on another's device."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatFigures:
    best_turn: int | None = None
    turns: int | None = None
    farkles: int | None = None
    accuracy: float | None = None


Topic = Literal["turns", "accuracy"]


class Founding(Command):
    type: Literal["founding"] = "founding"
    name: str
    member_name: str
    people: list[Person] = Field(default_factory=list)
    rules: ClubRules | None = None
    table: str | None = None
    """Where it is founded."""
    seats: list[str] = Field(default_factory=list)
    """Those of `people` at that table."""
    time_zone: str | None = None


class NoteGame(Frame):
    """What has been worked out from a game's record, by seat."""

    type: Literal["note_game"] = "note_game"
    game: str
    topic: Topic
    seats: dict[str, SeatFigures]


class ForgetPlayer(Frame):
    """The request's player has deleted their profile."""

    type: Literal["forget_player"] = "forget_player"


class RestoreKeeper(Frame):
    """From the operator: whoever brings the code with this digest becomes this keeper."""

    type: Literal["restore_keeper"] = "restore_keeper"
    member: str
    digest: str


MayCostAKeeper = LeaveClub | JoinClub | SetKeeper


class KeepingAKeeper(Command):
    """A command that could leave a club with only keepers who can't sign in.

    A club can't see its keepers' devices, so the gateway looks them up and sends them along.
    """

    type: Literal["keeping_a_keeper"] = "keeping_a_keeper"
    command: Annotated[MayCostAKeeper, Field(discriminator="type")]
    locked_out: list[str]
    """The keepers who have neither a device nor a key."""


WorkerClubCommand = (
    Founding
    | JoinClub
    | MemberCommand
    | KeeperCommand
    | NoteGame
    | ForgetPlayer
    | RestoreKeeper
    | KeepingAKeeper
)
