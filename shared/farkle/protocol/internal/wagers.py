"""What passes between two purses and the table of their wager."""

from typing import Literal

from farkle.protocol.frames import Frame
from farkle.protocol.wagers import Pledge


class TakePledge(Frame):
    """Takes coins from a profile's purse, which then sends them to the table."""

    type: Literal["take_pledge"] = "take_pledge"
    id: str
    table: str
    coins: int


class PutDownPledge(Frame):
    """If the table refuses it, the coins go back."""

    type: Literal["put_down_pledge"] = "put_down_pledge"
    id: str
    pledge: Pledge


class AskAfterPledge(Frame):
    """Has a profile ask the table of this pledge, which seems to have lost it."""

    type: Literal["ask_after_pledge"] = "ask_after_pledge"
    pledge: str


class ConfirmPledge(Frame):
    """A table refuses this unless the pledge is on it."""

    type: Literal["confirm_pledge"] = "confirm_pledge"
    pledge: str


class SettlePledge(Frame):
    type: Literal["settle_pledge"] = "settle_pledge"
    pledge: str
    pays: int
    """Both pledges for the winner, nothing for the loser, and their own if it is called off."""


ForAPurse = TakePledge | AskAfterPledge | SettlePledge
WagerCommand = ForAPurse | PutDownPledge | ConfirmPledge
