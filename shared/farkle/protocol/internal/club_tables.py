"""What passes between a club and its tables."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.commands import AddSeat, Create, Join, Watch
from farkle.protocol.frames import Command, Frame
from farkle.protocol.internal.clubs import Founding


class OpenClubTable(Command):
    """A member's `create`, on its way through the club."""

    type: Literal["open_club_table"] = "open_club_table"
    table: str
    command: Create


@dataclass(frozen=True, slots=True, kw_only=True)
class Company:
    """Who was at a table when the gateway looked."""

    host: str
    players: list[str]
    members: list[str]
    """Those who have a seat of their own."""
    drawn: tuple[str, ...] = ()
    """The members whom a tournament has sent here."""


class Vouch(Frame):
    """A table's command, sent by way of the club so that the club can say who is a member.

    It has no id, so a repeat passes through the club again and the table recognises it.
    """

    type: Literal["vouch"] = "vouch"
    table: str
    command: Annotated[Join | Watch | AddSeat, Field(discriminator="type")]
    company: Company


class TableOpened(Frame):
    """From the upgrade, since earlier formats listed a club's tables outside its commits."""

    type: Literal["table_opened"] = "table_opened"
    table: str


class TableGone(Frame):
    """The table has closed, has left the club, or never opened."""

    type: Literal["table_gone"] = "table_gone"
    table: str
    refused: str | None = None
    """The id of the `create` that it refused. The club forgets it, so it can be sent again."""
    tournament: str | None = None


class AtClubTable(Command):
    """A table's command, with what the club vouches for."""

    type: Literal["at_club_table"] = "at_club_table"
    command: Annotated[Create | Join | Watch | AddSeat, Field(discriminator="type")]
    tag: str
    club_name: str
    sender: str
    """The sender's id in the club."""
    seats: list[str | None] = Field(default_factory=list)
    """The member, if any, in each seat that the command brings for someone else."""


class FoundAtTable(Frame):
    """The table adds its people and its rules, and sends the founding on to the club."""

    type: Literal["found_at_table"] = "found_at_table"
    tag: str
    founding: Founding


class AdoptTable(Command):
    """The table becomes that of the club which was founded at it, and sends it its results."""

    type: Literal["adopt_table"] = "adopt_table"
    tag: str
    club_name: str
    seats: dict[str, str]
    players: dict[str, str]
    """Both give members' ids."""


class ReleaseTable(Frame):
    """The table of the club with this tag is an ordinary one again."""

    type: Literal["release_table"] = "release_table"
    tag: str


class CloseClubTable(Frame):
    type: Literal["close_club_table"] = "close_club_table"
    tag: str


class RingTable(Frame):
    """A keeper has rung the bell `at` this open time."""

    type: Literal["ring_table"] = "ring_table"
    tag: str
    at: int


class PutOut(Frame):
    """These members, who had these devices, have been removed from the club."""

    type: Literal["put_out"] = "put_out"
    tag: str
    members: list[str]
    players: list[str]


ToClub = OpenClubTable | Vouch | TableOpened | TableGone
FromClub = AdoptTable | ReleaseTable | CloseClubTable | RingTable | PutOut
ClubTableCommand = ToClub | FromClub | AtClubTable | FoundAtTable
