"""The record of a finished game, described in docs/programming/fair-dice.md."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from farkle.protocol.commands import BotLevel
from farkle.rules.charms.charm import Charm
from farkle.rules.dice import Dice, Weights
from farkle.rules.ruleset import Rules

RECORD_FORMAT = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordedPlayer:
    id: str
    name: str
    crest: int
    bot: BotLevel | None = None
    loadout: tuple[str, ...] | None = None
    """Under a `dice_budget`, the ids of their dice. Whoever sits down later has plain ones."""
    charm: str | None = None


@dataclass(frozen=True, slots=True)
class Contribution:
    player: str
    entropy: str


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordedMove:
    type: Literal[
        "roll",
        "bank",
        "charm",
        "give_up",
        "leave",
        "sit",
        "score",
        "pass",
        "correct",
        "mend",
        "undo",
        "bell",
    ]
    seat: str
    """For an `undo`, the seat of the move that it takes back."""
    keep: Dice | None = None
    piggyback: bool | None = None
    dice: Dice | None = None
    """What a `roll` or a `charm` threw."""
    typed: bool | None = None
    """`dice` were real, and so don't come from the seed."""
    points: int | None = None
    """What a `score` or a `mend` entered."""
    score: int | None = None
    """The seat's total after a `bank`, `correct`, `mend` or `score` above 0, before overtime."""
    house: bool | None = None
    """The house made this move for an absent player."""
    player: RecordedPlayer | None = None
    """Who a `sit` brought in."""
    places: tuple[int, ...] | None = None
    """With loaded dice, which of the throw before were kept, or changed by a `charm`."""
    kinds: tuple[str, ...] | None = None
    """With loaded dice, the kind of each of `dice`."""
    turn: int | None = None
    """The number of the typed turn that a `mend` changes."""
    at: int | None = None
    """In a slow game, when it was made."""

    @property
    def can_be_undone(self) -> bool:
        """Never a throw of the server's dice, or its player would get a second one."""
        return bool(self.typed) or self.type in ("bank", "score", "pass", "correct", "mend")


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordStart:
    format: int
    kind: str = "farkle"
    game: str
    preset: str
    rules: Rules
    started: int
    seed: str
    seed_hash: str
    entropy: tuple[Contribution, ...]
    players: tuple[RecordedPlayer, ...]
    """As seated before the opening die."""
    real_dice: bool | None = None
    """The game began at a real-dice table."""
    daily: date | None = None
    """The day whose game this is. Each turn then numbers its own throws."""
    weights: dict[str, Weights] | None = None
    """Of each kind of die in the players' loadouts, as they were when the game was played."""
    jokers: tuple[str, ...] | None = None
    """Those kinds that have a joker, the face 0, in place of their 1."""
    charms: dict[str, Charm] | None = None
    """What each of the players' charms did when the game was played."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordEnd:
    ended: int
    scores: dict[str, int]
    winners: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Record(RecordStart):
    moves: tuple[RecordedMove, ...]
    ended: int
    scores: dict[str, int]
    winners: tuple[str, ...]
