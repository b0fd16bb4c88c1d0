"""What passes between a profile, which allows one try a day, and the daily game's table."""

from datetime import date
from typing import Literal

from farkle.protocol.commands import Create
from farkle.protocol.frames import Frame


class BeginDaily(Frame):
    """Uses up a profile's try for the day, and has the table opened."""

    type: Literal["begin_daily"] = "begin_daily"
    id: str
    name: str
    crest: int | None = None
    day: date
    seed: str
    table: str


class OpenDaily(Frame):
    type: Literal["open_daily"] = "open_daily"
    id: str
    command: Create
    day: date
    seed: str


class CallOffDaily(Frame):
    """The table could not be opened, so the try is given back."""

    type: Literal["call_off_daily"] = "call_off_daily"
    table: str


DailyCommand = BeginDaily | OpenDaily | CallOffDaily
