"""The bodies of the routes under /api/v1/me, which only a player's own tokens open."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from farkle.protocol.analysis import Position, RatedMove
from farkle.protocol.club_views import MyClub
from farkle.protocol.commands import BotLevel, Crest
from farkle.protocol.frames import Id, RuleChanges, Typed
from farkle.protocol.puzzles import PuzzleProgress
from farkle.protocol.road import RoadView

GameId = Annotated[str, StringConstraints(pattern=r"^[0-9A-Za-z-]{1,40}$")]
Time = Annotated[int, Field(ge=0, lt=2**53)]


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedRules:
    preset: Id
    rules: RuleChanges | None = None
    rules_name: Typed | None = None
    rules_note: Typed | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ProfileChanges:
    """PATCH /api/v1/me. What is left out stays as it is."""

    name: Typed | None = None
    crest: Crest | None = None
    best_ten_turns: Annotated[int, Field(ge=0, le=1_000_000)] | None = None
    """A best score that a browser remembers. It never lowers the profile's."""
    rules: SavedRules | None = None
    """Takes the place of the saved rules of that name, in any case, and leaves the others."""
    forget_rules: Typed | None = None
    """The name of saved rules; empty for those that have none."""
    die: Typed | None = None
    """As "Lucky=10:1:1:1:1:1". It takes the place of any own die of that name, in any case."""
    forget_die: Typed | None = None
    """One of `own_dice`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DrillSeat:
    name: Typed
    crest: Crest
    bot: BotLevel | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    """A costly decision, kept as a drill."""

    move: Annotated[int, Field(ge=0)]
    position: Position
    played: RatedMove
    cost: Annotated[float, Field(ge=0, le=1)]
    seats: Annotated[list[DrillSeat], Field(max_length=12)]
    """In the order of the position's scores."""
    solved: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class GameGrade:
    accuracy: Annotated[float, Field(ge=0, le=100)] | None = None
    """None for too few decisions."""
    exact: bool
    mistakes: Annotated[list[Mistake], Field(max_length=3)]


@dataclass(frozen=True, slots=True, kw_only=True)
class MyGame:
    """In GET /api/v1/me, and the body of POST /api/v1/me/games."""

    game: GameId
    seat: Id
    preset: Id
    rules: RuleChanges | None = None
    """How they differed from the preset's."""
    rules_name: Typed | None = None
    daily: date | None = None
    ended: Time
    won: bool
    """Playing alone wins nothing."""
    rivals: Annotated[list[Typed], Field(max_length=64)]
    score: int | None = None
    """Unknown for a game that was carried over from a browser."""
    grade: GameGrade | None = None
    grading: bool | None = None
    """The server has yet to grade it, or will shortly replace an estimate."""
    gone: bool | None = None
    """It had no record when it came to be graded."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DrillAnswer:
    """PUT /api/v1/me/games/{game}/drills/{move}, and POST /api/v1/me/puzzles/{number}"""

    solved: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class FormerPlayer:
    """POST /api/v1/me/games/bring"""

    token: Typed
    """The one that this device had before it signed in."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MyTable:
    room: str
    preset: str
    rules_name: str | None = None
    rivals: list[str]
    playing: bool
    your_turn: bool
    to_move: str | None = None
    """In a slow game, the name of whoever else it is waiting for."""
    watching: bool | None = None
    club_name: str | None = None
    daily: date | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Me:
    """GET /api/v1/me"""

    player: str
    has_profile: bool
    """False until a first game has ended, or something has been saved."""
    has_key: bool | None = None
    name: str
    """Empty for someone who has never given one."""
    crest: int | None = None
    rules: SavedRules | None = None
    """The first of `saved_rules`."""
    saved_rules: list[SavedRules] | None = None
    """The latest first. No two share a name, and one may have none."""
    own_dice: list[str] | None = None
    """The dice that this player has defined, each as "Lucky=10:1:1:1:1:1", the oldest first."""
    played: int
    wins: int
    """Both count every game, also those that are no longer listed."""
    games: list[MyGame]
    """The latest first."""
    clubs: list[MyClub]
    tables: list[MyTable]
    """Those that wait for this player first."""
    road: RoadView
    best_ten_turns: int = 0
    """Of the games of Ten turns played alone with the tavern's dice, daily ones included."""
    puzzles: PuzzleProgress


@dataclass(frozen=True, slots=True, kw_only=True)
class Device:
    id: str
    browser: str | None = None
    system: str | None = None
    added: int
    used: int
    current: bool | None = None
    """The one that is asking."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Devices:
    """GET /api/v1/me/devices, the latest used first."""

    devices: list[Device]


@dataclass(frozen=True, slots=True, kw_only=True)
class DeviceCode:
    """POST /api/v1/me/codes"""

    code: str
    seconds: int
    """How long it works."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerKey:
    """POST /api/v1/me/key"""

    key: str


@dataclass(frozen=True, slots=True, kw_only=True)
class CodeQuestion:
    """POST /api/v1/sign-in. Without an `id` it only asks whose code or key this is."""

    code: Typed | None = None
    key: Typed | None = None
    """In place of `code`, in any case and spacing. A key is not spent."""
    id: Id | None = None
    """Random and secret. A repeat under the same id gets the same token."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CodeAnswer:
    player: str
    name: str
    token: str | None = None


NoticeTopic = Literal["devices", "my_knock", "knocks", "info"]


@dataclass(slots=True, kw_only=True)
class Notice:
    """Over the socket: read /me/devices, /me/knock, /innkeeper/knocks or /info again."""

    type: Literal["notice"] = "notice"
    about: NoticeTopic
