"""What may be asked about a club's tournaments. Unless it says otherwise, only a keeper may."""

from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.club_frames import Count, EnteredSeat, ForClub
from farkle.protocol.frames import Id, Typed
from farkle.protocol.tournament_views import RankBy

Members = Annotated[list[Id], Field(max_length=500)]


class OpenTournament(ForClub):
    """The answer names the `tournament`. Its tables play by the club's rules."""

    type: Literal["open_tournament"] = "open_tournament"
    name: Typed
    members: Members = Field(default_factory=list)
    """From 4 to 200, or fewer for now with `sign_up`."""
    rounds: Annotated[int, Field(ge=1, le=20)] = 3
    """Before the final."""
    table_size: Annotated[int, Field(ge=2, le=12)] = 4
    final: Annotated[int, Field(ge=0, le=12)] = 0
    """How many play it, or 0 for none."""
    rank_by: RankBy = "points"
    real_dice: bool = False
    round_seconds: Annotated[int, Field(ge=1, le=86_400)] | None = None
    """The bell rings so long after each round's start."""
    sign_up: bool = False
    """Members may enter themselves."""


class ForTournament(ForClub):
    tournament: Id


class StartRound(ForTournament):
    """Opens the tables that are drawn, and closes those of the round before."""

    type: Literal["start_round"] = "start_round"
    round: Count
    """From 1. The final is one more."""


class RingBell(ForTournament):
    """Each table finishes its present round of turns, and the best score wins."""

    type: Literal["ring_bell"] = "ring_bell"
    round: Count


class EnterTournament(ForTournament):
    """They play from the next round that starts."""

    type: Literal["enter_tournament"] = "enter_tournament"
    members: Members | None = None
    """By default the sender, who need be no keeper if the tournament has `sign_up`."""


class LeaveTournament(ForTournament):
    """They are drawn no more, and keep what they have scored."""

    type: Literal["leave_tournament"] = "leave_tournament"
    members: Members | None = None
    """By default the sender, who need be no keeper."""


class SwapPlayers(ForTournament):
    """Two people change places in the next round's draw. For a final, one may be left out of it."""

    type: Literal["swap_players"] = "swap_players"
    member: Id
    other: Id


class EnterTableResult(ForTournament):
    """A table's result from paper, which closes the table. `correct_game` changes it later."""

    type: Literal["enter_table_result"] = "enter_table_result"
    round: Count
    table: Count
    seats: Annotated[list[EnteredSeat], Field(max_length=12)]
    """Those of its members who played. With none, the table didn't play."""


class EndTournament(ForTournament):
    """Between rounds, it ends as it stands. Before the first, it is struck from the list."""

    type: Literal["end_tournament"] = "end_tournament"


TournamentCommand = (
    OpenTournament
    | StartRound
    | RingBell
    | EnterTournament
    | LeaveTournament
    | SwapPlayers
    | EnterTableResult
    | EndTournament
)
