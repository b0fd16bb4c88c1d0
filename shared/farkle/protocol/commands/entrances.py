"""The commands that bring a player to a table."""

from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.commands.fields import (
    BotPace,
    Crest,
    Entropy,
    Kinds,
)
from farkle.protocol.frames import Command, Id, RuleChanges, Typed


class Create(Command):
    """Opens a table, with the sender as its host."""

    type: Literal["create"] = "create"
    name: Typed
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
    players: Annotated[list[Typed], Field(max_length=64)] | None = None
    """The seats that the sender runs, in order, in place of one called `name`. It may be empty."""
    own_seat: Annotated[int, Field(ge=0)] | Literal["none"] | None = None
    """Which of `players` is the sender, from 0. By default, the one that gives their `name`."""
    start: bool | None = None
    """Start the game at once."""
    club: Typed | None = None
    """Opens the table under this club of the sender's. Names in `players` are its members'."""
    regular: Typed | None = None
    """Plays this regular for a stake. The game starts at once, under the regular's own rules."""
    dice: Kinds | None = None
    """With `regular`, the sender's loadout, from dice that they own. By default, their last."""
    charm: Typed | None = None
    """With `regular`, a charm that they own. With no `dice` either, their last."""
    daily: Typed | None = None
    """The sender's own date, as 2027-01-02. Starts that day's game, or returns to it."""
    pace: BotPace | None = None
    crest: Crest | None = None
    entropy: Entropy | None = None
    passphrase: Typed | None = None


class Join(Command):
    """Takes a seat. `room` is a code in any case or spacing, or a link."""

    type: Literal["join"] = "join"
    room: Typed
    name: Typed
    crest: Crest | None = None
    ask_if_absent: bool | None = None
    """Refuse the name of someone who is away as `name_of_absent`, rather than seat a twin."""
    ask_if_known: bool | None = None
    """Refuse any name that has a seat, away or not, as `name_at_table`. At a club's table, refuse
    a member's name from a device that isn't theirs as `name_of_member`."""
    as_member: bool | None = None
    """The sender says that they are the club's member of this name, so their games here count.
    It gives no other access to the club, and a locked name is `name_locked`."""
    entropy: Entropy | None = None


class Watch(Command):
    """A watcher with a name is offered to the host for a chair; a big screen gives none."""

    type: Literal["watch"] = "watch"
    room: Typed
    name: Typed | None = None
    claim: bool | None = None
    """The sender says that they are the person of this name, and asks for their seat."""


class QuickPlay(Command):
    """High Roll, in the oldest room with a free place."""

    type: Literal["quick_play"] = "quick_play"
    name: Typed
    crest: Crest | None = None
    entropy: Entropy | None = None
