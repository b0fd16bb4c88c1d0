"""Commands that only services send. The gateway's parser does not accept them from a client."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field, TypeAdapter

from farkle.protocol.commands import (
    Amendment,
    Entrance,
    FarkleMove,
    TableCommand,
)
from farkle.protocol.frames import Frame, Move
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_imports import ImportCommand
from farkle.protocol.internal.club_tables import ClubTableCommand
from farkle.protocol.internal.clubs import WorkerClubCommand
from farkle.protocol.internal.daily import DailyCommand
from farkle.protocol.internal.profiles import ProfileCommand
from farkle.protocol.internal.results import GameResult
from farkle.protocol.internal.stakes import StakeCommand
from farkle.protocol.internal.tables import OpenTable
from farkle.protocol.internal.tournaments import TournamentLetter
from farkle.protocol.internal.wagers import WagerCommand


class Attach(Frame):
    """A member's new socket is at the table."""

    type: Literal["attach"] = "attach"


class Detach(Frame):
    type: Literal["detach"] = "detach"


class Sweep(Frame):
    """Detaches every socket of a gateway whose lease has lapsed."""

    type: Literal["sweep"] = "sweep"
    boot: str


class CarrySeats(Frame):
    """The sender's only device has signed in as `player`, who goes by these names."""

    type: Literal["carry_seats"] = "carry_seats"
    player: str
    names: list[str]


class Tick(Frame):
    """One of the aggregate's deadlines may have passed."""

    type: Literal["tick"] = "tick"


class Expire(Frame):
    """The room's lifetime was over `at` this open time, unless it has been renewed since."""

    type: Literal["expire"] = "expire"
    at: int


class Close(Frame):
    type: Literal["close"] = "close"


class CloseForSheet(Frame):
    """The sender is handing in their own ending of this game."""

    type: Literal["close_for_sheet"] = "close_for_sheet"
    game: str


class Probe(Frame):
    """Answered by any live worker, for /readyz."""

    type: Literal["probe"] = "probe"


class LegacyJoin(Frame):
    """Quick play for an old High Roll client, whose seat lasts as long as its socket."""

    type: Literal["legacy_join"] = "legacy_join"
    id: str
    alias: str


class LegacyRoll(Frame):
    """Old High Roll clients know no `step`."""

    type: Literal["legacy_roll"] = "legacy_roll"
    id: str


class AddedMove(Move):
    """A move of a game that a package adds. Only the engine can read it, so it goes as it came."""

    type: Literal["added_move"] = "added_move"
    name: str
    frame: str


class CountResult(Frame):
    """A finished game reaches someone who played it, by way of the outbox."""

    type: Literal["count_result"] = "count_result"
    result: GameResult
    table: str | None = None
    host: str | None = None
    """The table's host. A club doesn't count a game hosted by someone whom it has removed."""
    tournament: str | None = None


FOR_THE_ENGINE = frozenset(
    shape.model_fields["type"].default
    for shape in get_args(FarkleMove | AddedMove | LegacyRoll | Amendment)
)
WorkerCommand = (
    Entrance
    | TableCommand
    | Attach
    | Detach
    | Sweep
    | CarrySeats
    | Tick
    | Expire
    | Close
    | CloseForSheet
    | Probe
    | LegacyJoin
    | LegacyRoll
    | AddedMove
    | CountResult
    | StakeCommand
    | WagerCommand
    | DailyCommand
    | OpenTable
    | TournamentLetter
    | ClubTableCommand
    | WorkerClubCommand
    | ImportCommand
    | ProfileCommand
)
WORKER_COMMAND: TypeAdapter[WorkerCommand] = TypeAdapter(
    Annotated[WorkerCommand, Field(discriminator="type")]
)

NOBODY = "-"
CODE_TAKEN = "code_taken"
"""Refuses a `create` whose code is another room's. The gateway then derives the next."""


class Request(NamedTuple):
    """A command on its way to a worker, with what the gateway vouches for."""

    to: Address
    command: WorkerCommand
    player: str = NOBODY
    socket: str = NOBODY
    """The socket, as "BOOT.NUMBER". It gets a new name each time that it comes to a table."""
    ticket: str = NOBODY
    """Where the answer goes, as "GATEWAY.NUMBER"."""
    origin: str = NOBODY
    """For a command that may open a room: `Store.origin_of` the sender's address."""

    @property
    def id(self) -> str | None:
        return self.command.__dict__.get("id")

    def described(self) -> dict[str, str | None]:
        """For logs. The ticket follows one command from a gateway to a worker."""
        return {
            self.to.kind: self.to.id,
            "player": self.player,
            "command": self.command.type,
            "id": self.id,
            "ticket": self.ticket,
        }
