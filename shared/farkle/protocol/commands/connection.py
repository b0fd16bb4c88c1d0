"""What a socket says that changes nothing at a table."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from farkle.protocol.analysis import Position
from farkle.protocol.frames import Command, Frame, Typed


class Hello(Frame):
    """The first frame. Answered with `welcome`."""

    type: Literal["hello"] = "hello"
    token: Typed | None = None
    room: Typed | None = None
    cookie: bool | None = None
    """For our own page: without a token that works, be the player in the browser's cookie."""


class Ping(Frame):
    """Answered at once with a `beat`, to tell a live socket from a dead one."""

    type: Literal["ping"] = "ping"


class Lift(Frame):
    """The places in `turn.dice` that the sender has picked up. Shown to the table, not stored."""

    type: Literal["lift"] = "lift"
    dice: Annotated[list[Annotated[int, Field(ge=0, le=5)]], Field(max_length=6)]
    step: Annotated[int, Field(ge=0, lt=2**53)]


class Sync(Command):
    """Asks for the present state, which goes to the sender alone."""

    type: Literal["sync"] = "sync"


class Recall(Command):
    """Asks what has happened so far in the table's game. Answered with `tale`."""

    type: Literal["recall"] = "recall"
    sheet: bool | None = None
    """Asks for the score sheet too."""
    log: bool | None = None
    """Asks for the game's `log` in place of its events."""
    chat: bool | None = None
    """Asks for the table's latest `chat` in place of all that."""


class Advise(Command):
    """Asks the solver about a position. Answered with `advice`, to the sender alone."""

    type: Literal["advise"] = "advise"
    position: Position | None = None
    step: int | None = None
    """With no `position`, the table's own at this step is meant."""

    @model_validator(mode="after")
    def _names_a_position(self) -> "Advise":
        if self.position is None and self.step is None:
            raise ValueError("give a 'position', or the table's 'step'")
        return self
