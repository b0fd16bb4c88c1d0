"""What only some games can do. A game has an ability by inheriting it beside `GameKind`.

The room asks with `isinstance`, and has checked the sender's right before it calls.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from farkle.games.kind import MOST_SEATS, GameKind, RuleChanges, Step, Table
from farkle.protocol.events import Event
from farkle.rules.refusals import WrongPhase


class Undoing(ABC):
    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @property
    @abstractmethod
    def last_mover(self) -> str | None:
        """The seat whose own move `undo` would take back. None for an act of the host's."""

    @abstractmethod
    def undo(self) -> Step: ...


class RealDice(ABC):
    """Throws, turns and totals may be typed in."""

    @property
    @abstractmethod
    def takes_real_dice(self) -> bool:
        """Under its present rules."""

    @abstractmethod
    def pass_over(self, seat: str, table: Table) -> Step:
        """Ends a person's turn without throwing for them."""

    @abstractmethod
    def correct(self, seat: str, score: int, table: Table) -> Step: ...

    @abstractmethod
    def mend(self, seat: str, turn: int, points: int, table: Table) -> Step:
        """Changes what an earlier typed turn scored."""


class Bell(ABC):
    """It can be cut short, as a tournament needs."""

    @abstractmethod
    def ring_bell(self, table: Table) -> Step:
        """The present round of turns is the last. A second ring does nothing."""


class Loadouts(ABC):
    @property
    @abstractmethod
    def has_dice_to_pick(self) -> bool: ...

    @property
    @abstractmethod
    def takes_own_dice(self) -> bool:
        """No budget keeps the picks even, so a seat may bring dice that never lose."""

    @abstractmethod
    def equip(self, seat: str, loadout: Sequence[str], charm: str | None = None) -> Step:
        """Sets what a seat brings to the next game."""


class OwnTimer(ABC):
    @property
    @abstractmethod
    def deadline(self) -> int | None:
        """When `time_up` is to be called."""

    @abstractmethod
    def time_up(self) -> Step: ...


class TurnClock(ABC):
    @property
    @abstractmethod
    def turn_clock_ms(self) -> int:
        """How long a person has for each move; 0 for as long as they like."""

    def showing_ms(self, events: Sequence[Event]) -> int:
        """How long a page takes to show these. The clock waits for that."""
        return 0


class OpeningThrows(ABC):
    """Who starts is settled by throws that take no decision, so a slow game makes them itself."""

    @property
    @abstractmethod
    def is_opening(self) -> bool: ...

    @abstractmethod
    def throw_opening_die(self, seat: str, table: Table) -> Step: ...


class HouseRules(ABC):
    @property
    @abstractmethod
    def has_house_rules(self) -> bool:
        """Its rules differ from its preset's, which the front door says."""


class Recorded(ABC):
    """Its steps' `log` entries are kept as a record once the game has ended."""

    @abstractmethod
    def still_shows(self, seat: str) -> bool:
        """Whether this seat stays on the scoreboard if it is given up now."""


class Rounds(ABC):
    """Endless rounds with no `start`, in which people come and go, as quick play needs."""

    @property
    @abstractmethod
    def round_started(self) -> int | None:
        """None between rounds. Only a person opens one, or bots would play on for ever."""

    @property
    @abstractmethod
    def pending_choice(self) -> RuleChanges | None:
        """If play waits for the host to choose some rules, what the house would choose."""


def under_way(game: GameKind) -> bool:
    """Changing the game or its rules now would spoil something."""
    return game.round_started is not None if isinstance(game, Rounds) else game.in_play


def most_seats(game: GameKind) -> int:
    """How many it can take when the host draws up chairs."""
    return game.seats if isinstance(game, Rounds) else MOST_SEATS


def pending_choice(game: GameKind) -> RuleChanges | None:
    return game.pending_choice if isinstance(game, Rounds) else None


def turn_clock_ms(game: GameKind) -> int:
    return game.turn_clock_ms if isinstance(game, TurnClock) else 0


def takes_real_dice(game: GameKind) -> bool:
    return isinstance(game, RealDice) and game.takes_real_dice


def has_dice_to_pick(game: GameKind) -> bool:
    return isinstance(game, Loadouts) and game.has_dice_to_pick


def takes_own_dice(game: GameKind) -> bool:
    return isinstance(game, Loadouts) and game.takes_own_dice


def equip(game: GameKind, seat: str, loadout: Sequence[str], charm: str | None = None) -> Step:
    if not isinstance(game, Loadouts):
        raise WrongPhase("There are no dice to pick in this game.")
    return game.equip(seat, loadout, charm)
