"""Farkle's moves, and the commands that change an earlier one."""

from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.commands.fields import (
    Faces,
    Places,
)
from farkle.protocol.frames import Command, Entry, Id, Move


class Roll(Move):
    """Throws, after setting the faces in `keep` aside."""

    type: Literal["roll"] = "roll"
    keep: Faces | None = None
    piggyback: bool | None = None
    faces: Annotated[list[int], Field(max_length=32)] | None = None
    """What real dice showed, in place of the server's throw."""
    ask_first: bool | None = None
    """With `faces`: refuse this as `would_end` if it would end the game."""
    places: Places | None = None

    @property
    def is_typed(self) -> bool:
        return self.faces is not None

    @property
    def asks_first(self) -> bool:
        return self.is_typed and bool(self.ask_first)


class Bank(Move):
    """Sets `keep` aside and ends the turn."""

    type: Literal["bank"] = "bank"
    keep: Faces | None = None
    ask_first: bool | None = None
    places: Places | None = None

    @property
    def asks_first(self) -> bool:
        return bool(self.ask_first)


class UseCharm(Move):
    """Uses the mover's charm, as `turn.charm` offers.

    `places` are the dice to throw again or turn. A `bonus` takes a keep, and banks it.
    """

    type: Literal["charm"] = "charm"
    keep: Faces | None = None
    places: Places | None = None


class GiveUp(Move):
    """Lets a throw with nothing to keep be a farkle, though a charm could save it."""

    type: Literal["give_up"] = "give_up"


class Score(Move):
    """A whole turn that was played with real dice, before its first throw. 0 is a farkle."""

    type: Literal["score"] = "score"
    points: int
    ask_first: bool | None = None

    @property
    def is_typed(self) -> bool:
        return True

    @property
    def asks_first(self) -> bool:
        return bool(self.ask_first)


class Undo(Command):
    """Takes back the move that the state's `undo` names."""

    type: Literal["undo"] = "undo"
    step: int


class Correct(Entry):
    """The host of a real-dice table sets a total."""

    type: Literal["correct"] = "correct"
    step: int
    seat: Id
    score: int
    ask_first: bool | None = None


class Mend(Entry):
    """The host of a real-dice table changes what an earlier typed turn scored. 0 is a farkle."""

    type: Literal["mend"] = "mend"
    step: int
    seat: Id
    turn: int
    """The `turn` of its entry on the score sheet."""
    points: int
    ask_first: bool | None = None
