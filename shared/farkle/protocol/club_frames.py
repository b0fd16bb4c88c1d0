"""What a club's commands are made of."""

from datetime import date
from typing import Annotated

from pydantic import Field

from farkle.protocol.frames import Command, Typed

Points = Annotated[int, Field(ge=-10_000_000, le=10_000_000)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Day = Annotated[date, Field(ge=date(1900, 1, 1))]


class ForClub(Command):
    club: Typed
    """The key in the club's link, or the whole link."""
