"""The commands that say who sits where, and with which crest and dice."""

from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.commands.fields import (
    BotLevel,
    Crest,
    Kinds,
)
from farkle.protocol.frames import Command, Entry, Id, Typed


class AddBot(Command):
    """The host seats a bot."""

    type: Literal["add_bot"] = "add_bot"
    level: BotLevel
    loadout: Kinds | None = None


class AddSeat(Command):
    """One more seat, played by the sender."""

    type: Literal["add_seat"] = "add_seat"
    name: Typed | None = None
    member: Id | None = None
    """At a club's table, one member seats another by this, or by their name."""
    crest: Crest | None = None
    late: bool | None = None
    """The host seats a latecomer in the running game, from 0 points."""


class Arrange(Command):
    """The host puts every seat in order, between games."""

    type: Literal["arrange"] = "arrange"
    seats: Annotated[list[Id], Field(max_length=64)]


class DrawChair(Command):
    """The host seats a watcher, in the game in play or for the next one."""

    type: Literal["draw_chair"] = "draw_chair"
    player: Id
    when: Literal["now", "next"]


class GiveSeat(Command):
    """The host hands a person's seats to `player`, if that person is away or `player` claims them.

    Or one of the seats that the host runs for others, to its person's own device.
    """

    type: Literal["give_seat"] = "give_seat"
    seat: Id
    player: Id


class RefuseClaim(Command):
    """The host tells a watcher that the seat which they claim isn't theirs."""

    type: Literal["refuse_claim"] = "refuse_claim"
    player: Id


class TakeBack(Command):
    """The sender's seats are theirs again, after the house took them over."""

    type: Literal["take_back"] = "take_back"


class SetCrest(Command):
    """Refused as `wrong_phase` if another wears it."""

    type: Literal["set_crest"] = "set_crest"
    crest: Crest
    seat: Id | None = None


class SetLoadout(Command):
    """Picks a seat's dice, between games. The host may also pick a bot's."""

    type: Literal["loadout"] = "loadout"
    dice: Kinds
    charm: Typed | None = None
    """Under the rule `charms`, the one to wear. Left out, the seat wears none."""
    seat: Id | None = None


class Leave(Command):
    """Gives up all of the sender's seats. The table closes behind the last person."""

    type: Literal["leave"] = "leave"


class Remove(Entry):
    """The host removes any seat or watcher; anyone may remove a seat that they added."""

    type: Literal["remove"] = "remove"
    seat: Id | None = None
    watcher: Id | None = None
    ban: bool | None = None
    """That player can't come back."""
    ask_first: bool | None = None
    """Refuse this as `would_end` if it would end the game."""
