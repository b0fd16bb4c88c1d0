"""What the server sends over the websocket."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from farkle.protocol.analysis import Advice, Position
from farkle.protocol.chat import ChatLine
from farkle.protocol.club_news import FromFollowedClub
from farkle.protocol.clubs import ClubAnswer
from farkle.protocol.events import Event
from farkle.protocol.players import Notice
from farkle.protocol.record import RecordedMove, RecordedPlayer
from farkle.protocol.sheet import ScoreSheet
from farkle.protocol.state import State
from farkle.rules.reasons import Why

ErrorCode = Literal[
    "bad_message",
    "bad_name",
    "bad_rules",
    "bad_dice",
    "bad_position",
    "no_such_room",
    "no_such_seat",
    "no_such_game",
    "not_seated",
    "room_full",
    "table_locked",
    "banned",
    "name_of_absent",
    "name_at_table",
    "name_of_member",
    "not_host",
    "too_few_players",
    "too_many_players",
    "not_your_turn",
    "illegal_keep",
    "below_opening",
    "below_minimum",
    "must_roll",
    "must_bank",
    "cannot_mend",
    "over_target",
    "over_budget",
    "no_such_charm",
    "cannot_charm",
    "bad_score",
    "no_real_dice",
    "cannot_undo",
    "would_end",
    "cannot_advise",
    "wrong_phase",
    "paused",
    "stale",
    "no_such_club",
    "no_such_member",
    "not_member",
    "not_keeper",
    "name_taken",
    "name_locked",
    "needs_keeper",
    "needs_device",
    "already_seated",
    "bad_result",
    "bad_keeper_code",
    "season_closed",
    "bad_season",
    "club_full",
    "too_many_clubs",
    "no_such_regular",
    "not_reached",
    "not_owned",
    "short_of_coins",
    "stake_open",
    "for_a_stake",
    "already_played",
    "not_today",
    "daily_game",
    "sealed",
    "wrong_passphrase",
    "rate_limited",
    "server_full",
    "no_space",
    "unavailable",
    "internal",
]


@dataclass(slots=True, kw_only=True)
class Welcome:
    type: Literal["welcome"] = "welcome"
    player: str
    token: str
    now: int
    version: str
    build: str
    """Changes with the page's files, so that an open page knows to reload."""
    room: str | None = None
    """The table that this player is back at. Its `update` follows."""
    signed_out: bool | None = None
    """The token in the hello has been signed out, so this is a new player."""
    remembered: bool | None = None
    """The token is the one from the browser's cookie."""
    innkeeper: bool | None = None
    """This device is the host's."""


@dataclass(slots=True, kw_only=True)
class Update:
    type: Literal["update"] = "update"
    room: str
    seq: int
    cause: str | None
    events: list[Event]
    state: State


@dataclass(slots=True, kw_only=True)
class Beat:
    type: Literal["beat"] = "beat"
    now: int
    seq: int | None = None


@dataclass(slots=True, kw_only=True)
class Error:
    """With no `cause`, `no_such_room` and `not_seated` say that the socket has lost its table."""

    type: Literal["error"] = "error"
    cause: str | None
    code: str
    """An `ErrorCode` today; later versions may add others."""
    message: str
    why: Why | None = None


@dataclass(slots=True, kw_only=True)
class Lifted:
    """Show it only if `player` owns the seat to move and `step` is the state's."""

    type: Literal["lifted"] = "lifted"
    player: str
    dice: list[int]
    step: int


@dataclass(slots=True, kw_only=True)
class Advised:
    type: Literal["advice"] = "advice"
    cause: str
    advice: Advice
    position: Position | None = None
    """This, `seats` and `step` are given when the question was about the table's own position."""
    seats: tuple[str, ...] | None = None
    """The seats' ids, in the order of the position's scores and the advice's chances."""
    step: int | None = None


@dataclass(slots=True, kw_only=True)
class ToldMove:
    events: list[Event]
    house: bool | None = None
    """The house made this move."""
    at: int | None = None
    """In a slow game, when it was made."""


@dataclass(slots=True, kw_only=True)
class GameSoFar:
    """The part of a game's record that is public while it is played."""

    started: int
    players: tuple[RecordedPlayer, ...]
    moves: tuple[RecordedMove, ...]


@dataclass(slots=True, kw_only=True)
class Tale:
    """The moves of the table's game, up to and including the update numbered `seq`."""

    type: Literal["tale"] = "tale"
    cause: str
    seq: int
    game: str | None = None
    moves: list[ToldMove]
    sheet: ScoreSheet | None = None
    """If `recall` asked for it, and the game's log is whole."""
    log: GameSoFar | None = None
    """Likewise, for a game of up to 1500 moves."""
    chat: list[ChatLine] | None = None
    """If `recall` asked for it: up to 100 lines, of those said since the sender came."""


ServerMessage = (
    Welcome
    | Update
    | Beat
    | Error
    | Lifted
    | Advised
    | Tale
    | Notice
    | ClubAnswer
    | FromFollowedClub
)

SERVER_MESSAGE: TypeAdapter[ServerMessage] = TypeAdapter(
    Annotated[ServerMessage, Field(discriminator="type")],
    config=ConfigDict(defer_build=True),  # only clients read these
)
