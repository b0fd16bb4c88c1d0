"""A game that was scored on a device, away from the tavern."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StringConstraints

from farkle.protocol.commands import BotLevel, Crest
from farkle.protocol.frames import Id, RuleChanges, Typed
from farkle.protocol.players import Time
from farkle.protocol.record import RecordedMove

MOST_MOVES = 4000
MOST_BYTES = 512 * 1024


@dataclass(frozen=True, slots=True, kw_only=True)
class PadPlayer:
    id: Id
    name: Typed
    crest: Crest
    bot: BotLevel | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PadGame:
    """The body of POST /api/v1/me/sheets."""

    game: Annotated[str, StringConstraints(pattern=r"^g(0|[1-9][0-9]{0,2})-[0-9A-Za-z]{12}$")]
    """`g0-` and twelve random letters or digits. Under one id, a game counts once."""
    preset: Id
    rules: RuleChanges | None = None
    rules_name: Typed | None = None
    players: Annotated[list[PadPlayer], Field(min_length=1, max_length=64)]
    """In their order at the start. Those whom a `sit` brings in come last."""
    own_seat: Id | None = None
    """The game counts for the sender's profile only if they played."""
    club: Id | None = None
    """The tag of a club of the sender's. A player who has a member's name counts as them."""
    moves: Annotated[list[RecordedMove], Field(max_length=MOST_MOVES)]
    """As in a record, without what was undone. Every throw counts as typed."""
    started: Time
    ended: Time
    close_table: bool | None = None
    """Closes the sender's table if it still plays this game, which is otherwise `wrong_phase`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PadReceipt:
    club_refusal: str | None = None
    """The code with which the club refused the game. The profile has it all the same."""
    ended_otherwise: bool | None = None
    """The tavern already has another ending of this game, and only that one counts."""
