"""What passes between a purse and the table that its stake is on."""

from typing import Literal

from farkle.protocol.commands import BotLevel, Create
from farkle.protocol.frames import Frame
from farkle.protocol.road import Stake


class PlaceStake(Frame):
    """Takes a stake from a profile's purse, which then has the table opened."""

    type: Literal["place_stake"] = "place_stake"
    id: str
    regular: str
    dice: list[str] | None = None
    charm: str | None = None
    table: str
    create: Create | None = None
    """None in an entry that format 2 left in a stream. Such an entry is ignored."""


class ForAStake(Frame):
    """A `create` whose stake has been taken, with the bot that it is against."""

    type: Literal["for_a_stake"] = "for_a_stake"
    id: str
    command: Create
    stake: Stake
    loadout: list[str]
    opponent: str
    opponent_level: BotLevel
    opponent_loadout: list[str]
    charm: str | None = None
    opponent_charm: str | None = None


class AskAfterStake(Frame):
    """Has a profile ask the table of its stake, which seems to be missing."""

    type: Literal["ask_after_stake"] = "ask_after_stake"


class ConfirmStake(Frame):
    """A table refuses this unless the stake is on it."""

    type: Literal["confirm_stake"] = "confirm_stake"
    stake: str


class CallOffStake(Frame):
    """No table has this stake, so it goes back into the purse."""

    type: Literal["call_off_stake"] = "call_off_stake"
    stake: str


StakeCommand = PlaceStake | ForAStake | AskAfterStake | ConfirmStake | CallOffStake
