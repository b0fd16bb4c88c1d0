"""What services send about clubs. None of it holds a link, since failed commands are kept."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.club_views import ClubRules
from farkle.protocol.clubs import JoinClub, KeeperCommand, MemberCommand
from farkle.protocol.commands import AddSeat, Create, Join, Watch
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


class AtClubTable(Command):
    """A table's command, with what the gateway has looked up in the club for it."""

    type: Literal["at_club_table"] = "at_club_table"
    command: Annotated[Create | Join | Watch | AddSeat, Field(discriminator="type")]
    tag: str
    club_name: str
    sender: str
    """The sender's id in the club."""
    seats: list[str | None] = Field(default_factory=list)
    """The member, if any, in each seat that the command brings for someone else."""


class AdoptTable(Command):
    """The table becomes that of the club which was founded at it."""

    type: Literal["adopt_table"] = "adopt_table"
    tag: str
    club_name: str
    seats: dict[str, str]
    players: dict[str, str]
    """Both give members' ids."""


class ReleaseTable(Frame):
    """The club with this tag is deleted, so its table is an ordinary one again."""

    type: Literal["release_table"] = "release_table"
    tag: str


WorkerClubCommand = (
    Founding | JoinClub | MemberCommand | KeeperCommand | NoteGame | ForgetPlayer | RestoreKeeper
)
