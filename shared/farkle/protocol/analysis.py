"""Questions for the solver, and its answers. Chances run from 0 to 1."""

from dataclasses import dataclass
from typing import Literal

from farkle.rules.dice import Dice
from farkle.rules.game import Offer
from farkle.rules.ruleset import RuleValue


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """A moment in a game. Lists run clockwise over those still in, from the player to move."""

    preset: str
    scores: tuple[int, ...]
    rules: dict[str, RuleValue] | None = None
    points: int | None = None
    """From earlier throws of this turn."""
    dice: Dice | None = None
    """The throw on the table; none before a turn's first."""
    opened: tuple[bool, ...] | None = None
    """Who has banked the opening score. By default, whoever has points."""
    farkles: tuple[int, ...] | None = None
    closer: int | None = None
    """In the last round, the closer's place in `scores`. By default, the first at the target."""
    offer: Offer | None = None
    dice_left: int | None = None
    """In place of `dice`, asks: with `points` set aside and so many dice left, roll or bank?"""
    loadouts: tuple[tuple[str, ...], ...] | None = None
    """Everyone's dice, needed under a `dice_budget`. Each is an id, or weights, as 9:1:1:1:1:1."""
    kinds: tuple[str, ...] | None = None
    """Which of the mover's dice are `dice`, or are left. By default, the whole loadout."""
    charms: tuple[str, ...] | None = None
    """Under the rule `charms`, everyone's, with "" for none."""
    charm_uses: tuple[int, ...] | None = None
    """What each has left. By default, all."""
    doubled: bool | None = None
    """The mover's charm has doubled the keep from `dice`."""
    turns_played: tuple[int, ...] | None = None
    """Under `turns`, how many each has finished. By default, none."""
    triple: Dice | None = None
    """Under `extend_triples`, the three or more of a face that lie aside."""
    misses: int | None = None
    """In place of `dice`: how often the last die has scored nothing, under `last_die_tries`."""
    alone: bool | None = None
    """The one player races to the target. Under `turns`, one score says as much."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RatedMove:
    keep: Dice
    then: Literal["roll", "bank", "charm", "give_up"]
    """A `charm` with a `keep` banks it. With only `places`, it changes those dice."""
    win: float
    points: int
    """The turn's points once `keep` is set aside."""
    throws: int
    """How many dice the move throws; 0 for a bank."""
    farkle: float
    piggyback: bool | None = None
    places: tuple[int, ...] | None = None
    """With loaded dice, which of the throw to keep. A keep is rated once for each way."""
    mean: float | None = None
    """Alone, `win` is always 1. Under `turns` this is the figure instead: the mean final score."""
    turns: float | None = None
    """Alone with a target, the mean number of turns to reach it, this one included."""
    cost: float | None = None
    """Alone, what it gives up on the scale of a chance: 0.01 for 50 points or a tenth of a turn."""


UnreachableReason = Literal[
    "turn_points", "hot_dice", "farkles", "no_turn_left", "min_bank", "score", "opening"
]


@dataclass(frozen=True, slots=True)
class Unreachable:
    """A warning in parts, for a client that puts it into another language."""

    reason: UnreachableReason
    figures: tuple[int, ...] = ()
    """The numbers in the warning, in its order."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice:
    win: float
    """Of the player to move."""
    exact: bool
    """False means an estimate, and must be called so."""
    chances: tuple[float, ...]
    """Of everyone, in the order of the position's `scores`."""
    moves: tuple[RatedMove, ...] | None = None
    """Best first; given when there is something to decide."""
    warning: str | None = None
    """Why play could not lead to this position. It is rated all the same."""
    unreachable: Unreachable | None = None
    exact_soon: bool | None = None
    """These rules are being solved: asked again shortly, the answer will be exact."""
    margin: float | None = None
    """For an estimate, the measured error of a difference between two moves."""
    mean: float | None = None
    turns: float | None = None
    """Alone, those of the best move."""
