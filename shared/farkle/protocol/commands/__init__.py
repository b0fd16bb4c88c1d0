"""What a client may send. A club's commands are in `farkle.protocol.clubs`."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from farkle.protocol.clubs import ClubCommand
from farkle.protocol.commands.connection import Advise, Hello, Lift, Ping, Recall, Sync
from farkle.protocol.commands.entrances import Create, Join, QuickPlay, Watch
from farkle.protocol.commands.fields import (
    CRESTS,
    BotLevel,
    BotPace,
    Cheer,
    Crest,
    Entropy,
    Faces,
    Kinds,
    Places,
)
from farkle.protocol.commands.moves import Bank, Correct, GiveUp, Mend, Roll, Score, Undo, UseCharm
from farkle.protocol.commands.seats import (
    AddBot,
    AddSeat,
    Arrange,
    DrawChair,
    GiveSeat,
    Leave,
    RefuseClaim,
    Remove,
    SetCrest,
    SetLoadout,
    TakeBack,
)
from farkle.protocol.commands.table import (
    Chat,
    Configure,
    Pause,
    SetPace,
    SetWager,
    Skip,
    Start,
    Stir,
    Toast,
)
from farkle.protocol.frames import Command, Frame, Id, RuleChanges, Typed

__all__ = [
    "CLIENT_FRAME", "CRESTS", "AddBot", "AddSeat", "Advise", "Amendment", "Arrange", "Bank",
    "BotLevel", "BotPace", "Chat", "Cheer", "ClientFrame", "Command", "Configure", "Correct",
    "Create", "Crest", "DrawChair", "Entrance", "Entropy", "Faces", "FarkleMove", "Frame",
    "GiveSeat", "GiveUp", "Hello", "Id", "Join", "Kinds", "Leave", "Lift", "Mend", "Pause", "Ping",
    "Places", "QuickPlay", "Recall", "RefuseClaim", "Remove", "Roll", "RuleChanges", "Score",
    "SetCrest", "SetLoadout", "SetPace", "SetWager", "Skip", "Start", "Stir", "Sync",
    "TableCommand", "TakeBack", "Toast", "Typed", "Undo", "UseCharm", "Watch",
]  # fmt: skip

FarkleMove = Roll | Bank | UseCharm | GiveUp | Score
Amendment = Undo | Correct | Mend
"""What changes the past of a game."""
Entrance = Create | Join | Watch | QuickPlay
TableCommand = (
    AddBot
    | AddSeat
    | Configure
    | Start
    | Stir
    | FarkleMove
    | Amendment
    | Arrange
    | Leave
    | Remove
    | TakeBack
    | SetCrest
    | SetLoadout
    | SetPace
    | SetWager
    | Pause
    | Skip
    | DrawChair
    | GiveSeat
    | RefuseClaim
    | Chat
    | Toast
)
ClientFrame = Hello | Ping | Lift | Entrance | TableCommand | Sync | Recall | Advise | ClubCommand

CLIENT_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(
    Annotated[ClientFrame, Field(discriminator="type")]
)
