"""What a table needs from a game. Rooms, workers and the store know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Required, TypedDict

from farkle.daily.days import Day
from farkle.protocol.commands import BotLevel, BotPace
from farkle.protocol.events import Event
from farkle.protocol.frames import Move
from farkle.protocol.record import Contribution, RecordedPlayer
from farkle.protocol.road import Stake
from farkle.protocol.state import Countdown, SeatState, TableState, WatcherState
from farkle.protocol.tournament_views import Fixture
from farkle.protocol.wagers import Wager
from farkle.rules.dice import DiceSource

MOST_SEATS = 12
"""At any table. A game has its own limit too, which rooms may not import."""

RuleChanges = Mapping[str, bool | int | str]
Choose = Callable[[Any, str, str], Any]
"""Asks the solver for the move of a bot's level or name in a position. It may raise `NotNow`."""


class NotNow(Exception):
    """A deadline can't be acted on yet. It stays, and is tried again in a moment."""


class Table(NamedTuple):
    """What a game may use while it decides, so that it needs no clock or randomness of its own."""

    now: int
    """In open time, as a game's own deadline is."""
    dice: DiceSource
    choose: Choose
    real_dice: bool = False
    for_keeps: bool = False
    """There are coins on the game, or it is the day's, so no move is taken back."""
    date_of: Callable[[int], int] = int
    """Turns open time into the calendar's time, which is what clients are sent."""


class Start(NamedTuple):
    """All that is fixed when a game starts."""

    game_id: str
    preset: str
    date: int
    seed: str
    entropy: tuple[Contribution, ...]
    players: tuple[RecordedPlayer, ...]
    real_dice: bool = False
    daily: Day | None = None


class Step(NamedTuple):
    """The game after something has happened to it."""

    game: "GameKind"
    events: Sequence[Event] = ()
    log: Sequence[object] = ()
    """New entries for the game's record."""
    winners: Sequence[str] = ()
    """The seats that have just won the game, or a round of it."""


class Result(NamedTuple):
    scores: dict[str, int]
    winners: tuple[str, ...]
    rules: dict[str, bool | int | str] | None = None
    """How they differed from the preset's."""
    typed: bool = False


class SharedFields(TypedDict, total=False):
    """The fields of a `TableState` that the room fills in, whatever the game."""

    preset: Required[str]
    host: Required[str]
    step: Required[int]
    seed_hash: Required[str]
    waiting_for: Required[tuple[str, ...]]
    game: str | None
    countdown: Countdown | None
    paused: bool | None
    quick: bool | None
    watchers: list[WatcherState] | None
    listed: bool | None
    seats: int | None
    grows: bool | None
    locked: bool | None
    patient: bool | None
    real_dice: bool | None
    rules_name: str | None
    rules_note: str | None
    club_name: str | None
    club_tag: str | None
    pace: BotPace | None
    stake: Stake | None
    wager: Wager | None
    daily: Day | None
    fixture: Fixture | None


@dataclass(slots=True, kw_only=True)
class Scene:
    """The room's part of the public state, which a game completes."""

    shared: SharedFields
    seats: dict[str, SeatState]
    """By id, in order of arrival. They are fresh, so a game may write its scores on them."""
    date_of: Callable[[int], int] = int
    choice_at: int | None = None
    """When the house makes the host's `pending_choice`."""
    hints: bool = False


class GameKind(ABC):
    """One table's game as it stands, between games too.

    A subclass is a frozen dataclass, and its fields are what is stored. A method returns a
    `Step` with a new value, or raises a `Refusal`, in which case nothing has changed.
    What only some games can do is in `farkle.games.abilities`.
    """

    kind: ClassVar[str]
    presets: ClassVar[tuple[str, ...]]
    moves: ClassVar[tuple[type[Move], ...]]

    @classmethod
    @abstractmethod
    def set_out(cls, preset: str, changes: RuleChanges, seats: Sequence[str]) -> Step:
        """The game, ready for these seats, on a table that had another game or none."""

    @abstractmethod
    def with_rules(self, preset: str | None, changes: RuleChanges) -> Step:
        """Ready for a new game, with changes to a preset or else to the present rules."""

    @abstractmethod
    def start(self, start: Start) -> Step: ...

    @abstractmethod
    def move(self, seat: str, move: Move, table: Table) -> Step:
        """`move` is one of this game's `moves`, for the present `question`."""

    @abstractmethod
    def move_for(self, seat: str, level: BotLevel | None, table: Table) -> Step:
        """A bot's move or, with no level, the house's move for a person."""

    @abstractmethod
    def arrive(self, player: RecordedPlayer, table: Table) -> Step:
        """Someone has sat down between games, or the host has seated them in this one."""

    @abstractmethod
    def depart(self, seat: str, table: Table) -> Step: ...

    @abstractmethod
    def view(self, scene: Scene) -> TableState:
        """All that players and watchers are shown."""

    @property
    @abstractmethod
    def seats(self) -> int:
        """How many these rules are for."""

    @property
    def limits_seats(self) -> bool:
        """Its `seats` were asked for, so even a table that grows adds no chairs by itself."""
        return False

    @property
    @abstractmethod
    def in_play(self) -> bool:
        """Between `start` and the end: newcomers watch, and the house plays for the absent."""

    @property
    @abstractmethod
    def waiting_for(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def question(self) -> int:
        """Changes whenever the players are asked something new, which restarts their clocks."""

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """How a game that has ended came out. None if nobody played it."""
