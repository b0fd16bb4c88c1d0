"""What a club's commands are made of."""

from datetime import date
from typing import Annotated

from pydantic import Field

from farkle.protocol.frames import Command, Frame, Id, Typed

Points = Annotated[int, Field(ge=-10_000_000, le=10_000_000)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Day = Annotated[date, Field(ge=date(1900, 1, 1))]


class ForClub(Command):
    club: Typed
    """The key in the club's link, or the whole link."""


class EnteredSeat(Frame):
    """A `member`, or else a guest's `name`."""

    member: Id | None = None
    name: Typed | None = None
    score: Points | None = None
    won: bool | None = None
    """If no seat says so, the highest score has won."""
