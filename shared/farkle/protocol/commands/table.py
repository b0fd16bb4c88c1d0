"""The commands that set a table, start and pause its game, and speak at it."""

from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.commands.fields import (
    BotPace,
    Cheer,
    Entropy,
)
from farkle.protocol.frames import Command, Entry, Id, RuleChanges, Typed


class Configure(Command):
    """`preset` starts afresh from that preset; `rules` changes single rules on top.

    Either returns a finished table to `lobby`. The other settings may change during a game.
    """

    type: Literal["configure"] = "configure"
    preset: Id | None = None
    rules: RuleChanges | None = None
    hints: bool | None = None
    listed: bool | None = None
    grows: bool | None = None
    locked: bool | None = None
    patient: bool | None = None
    real_dice: bool | None = None
    rules_name: Typed | None = None
    rules_note: Typed | None = None


class SetPace(Command):
    """Anyone with a seat sets how long the bots take over a move, at any time."""

    type: Literal["set_pace"] = "set_pace"
    pace: BotPace


class SetWager(Command):
    """Puts coins from the sender's purse on the next game, at a table of two. 0 calls it off."""

    type: Literal["wager"] = "wager"
    coins: Annotated[int, Field(ge=0, le=1_000_000)]
    answers: Typed | None = None
    """The id of an offer's pledge. If that has left the table, these coins are refused."""


class Stir(Command):
    """Adds entropy to the next game, once the sender has seen its `seed_hash`."""

    type: Literal["stir"] = "stir"
    entropy: Entropy


class Start(Command):
    """The host starts a game or a rematch."""

    type: Literal["start"] = "start"
    entropy: Entropy | None = None


class Pause(Command):
    """The host pauses the game, or resumes it."""

    type: Literal["pause"] = "pause"
    paused: bool


class Skip(Entry):
    """The host ends the countdown for whoever is away: the house plays for them at once.

    At a real-dice table, their turn is passed over instead.
    """

    type: Literal["skip"] = "skip"
    seat: Id | None = None
    """With real dice, this seat's turn is passed over even if its person is connected."""
    step: int | None = None
    """Refuse this as `stale` if the table has moved on from that step."""
    ask_first: bool | None = None


class Chat(Command):
    """Speaks to the table."""

    type: Literal["chat"] = "chat"
    text: Typed


class Toast(Command):
    """Speaks to the table, in words that each page shows in its own language."""

    type: Literal["toast"] = "toast"
    cheer: Cheer
