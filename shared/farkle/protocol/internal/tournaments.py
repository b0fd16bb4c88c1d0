"""The letters that a club sends itself about a tournament."""

from typing import Literal

from farkle.protocol.frames import Frame


class Rescore(Frame):
    """One of the tournament's games has been corrected, voided or noted."""

    type: Literal["rescore"] = "rescore"
    tournament: str
    game: str


class Redraw(Frame):
    """A member has been removed or merged, and may have been in the next round's draw."""

    type: Literal["redraw"] = "redraw"
    tournament: str


class TableRefused(Frame):
    """The table didn't open, as when its code was taken."""

    type: Literal["table_refused"] = "table_refused"
    tournament: str
    table: str


TournamentLetter = Rescore | Redraw | TableRefused
