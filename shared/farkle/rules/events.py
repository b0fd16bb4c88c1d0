"""What a move made happen, in order. `player` is always a seat's id."""

from dataclasses import dataclass, field
from typing import Literal

from farkle.rules.charms.charm import Effect
from farkle.rules.dice import Dice


@dataclass(frozen=True, slots=True)
class Rolled:
    """`opening` marks the single die that decides the order."""

    player: str
    dice: Dice
    opening: bool | None = None
    type: Literal["rolled"] = field(default="rolled", repr=False)
    typed: bool | None = field(default=None, repr=False)
    """Real dice were thrown, and someone typed them in."""
    kinds: tuple[str, ...] | None = field(default=None, repr=False)
    """Where dice are loaded, the kind of each."""
    places: tuple[int, ...] | None = field(default=None, repr=False)
    """A charm threw only these dice of the throw again. The others lie as they were."""


@dataclass(frozen=True, slots=True)
class Charmed:
    """A charm was used. If it throws dice, a `rolled` follows."""

    player: str
    charm: str
    effect: Effect
    uses: int
    """How many are left."""
    type: Literal["charmed"] = field(default="charmed", repr=False)
    places: tuple[int, ...] | None = None
    """The dice that it changes."""
    face: int | None = None
    """What it turned a die to."""
    points: int | None = None
    """What it adds to the bank that follows."""


@dataclass(frozen=True, slots=True)
class Tied:
    """These players throw the opening die again."""

    players: tuple[str, ...]
    type: Literal["tied"] = field(default="tied", repr=False)


@dataclass(frozen=True, slots=True)
class Ordered:
    """The opening die is settled; the first of these starts."""

    players: tuple[str, ...]
    type: Literal["ordered"] = field(default="ordered", repr=False)


@dataclass(frozen=True, slots=True)
class Kept:
    player: str
    dice: Dice
    points: int
    type: Literal["kept"] = field(default="kept", repr=False)
    places: tuple[int, ...] | None = field(default=None, repr=False)
    """Where dice are loaded, which of the throw these were."""
    jokers: Dice | None = field(default=None, repr=False)
    """The faces that the jokers in `dice`, which are its 0s, stand for."""


@dataclass(frozen=True, slots=True)
class HotDice:
    player: str
    type: Literal["hot_dice"] = field(default="hot_dice", repr=False)


@dataclass(frozen=True, slots=True)
class Piggybacked:
    player: str
    points: int
    type: Literal["piggybacked"] = field(default="piggybacked", repr=False)


@dataclass(frozen=True, slots=True)
class Farkled:
    """`lost` is the turn's points; `penalty` also came off the score, for three in a row."""

    player: str
    lost: int
    penalty: int | None = None
    type: Literal["farkled"] = field(default="farkled", repr=False)
    whole: bool | None = field(default=None, repr=False)
    """The turn was entered whole, so no throw came before this."""


@dataclass(frozen=True, slots=True)
class Banked:
    player: str
    points: int
    score: int
    type: Literal["banked"] = field(default="banked", repr=False)
    whole: bool | None = field(default=None, repr=False)
    """The turn was entered whole, so no throw came before this."""


@dataclass(frozen=True, slots=True)
class Missed:
    """A lone die scored nothing, and may be thrown again."""

    player: str
    tries_left: int
    type: Literal["missed"] = field(default="missed", repr=False)


@dataclass(frozen=True, slots=True)
class Passed:
    """The host passed over this turn, which ends with no points and is no farkle."""

    player: str
    type: Literal["passed"] = field(default="passed", repr=False)


@dataclass(frozen=True, slots=True)
class Corrected:
    """The host set this total."""

    player: str
    score: int
    was: int
    type: Literal["corrected"] = field(default="corrected", repr=False)


@dataclass(frozen=True, slots=True)
class Mended:
    """The host changed a typed turn from `was` to `points`; 0 is a farkle. `score` is the total."""

    player: str
    turn: int
    points: int
    was: int
    score: int
    type: Literal["mended"] = field(default="mended", repr=False)


Undoable = Literal["roll", "bank", "score", "pass", "correct", "mend"]


@dataclass(frozen=True, slots=True)
class Undone:
    """The last move, made by or for `player`, was taken back. `score` is their total again."""

    player: str
    move: Undoable
    score: int
    type: Literal["undone"] = field(default="undone", repr=False)


@dataclass(frozen=True, slots=True)
class LastRound:
    """`player` is the closer, and `score` is the one to pass."""

    player: str
    score: int
    type: Literal["last_round"] = field(default="last_round", repr=False)


@dataclass(frozen=True, slots=True)
class LastRoundOff:
    """The closer left or lost their total, and nobody else has reached the target."""

    type: Literal["last_round_off"] = field(default="last_round_off", repr=False)


@dataclass(frozen=True, slots=True)
class Overtime:
    """These players go on, each from `score`."""

    players: tuple[str, ...]
    score: int
    type: Literal["overtime"] = field(default="overtime", repr=False)


@dataclass(frozen=True, slots=True)
class BellRang:
    """At a tournament's table: this round of turns is the last."""

    type: Literal["bell_rang"] = field(default="bell_rang", repr=False)


@dataclass(frozen=True, slots=True)
class Won:
    player: str
    type: Literal["won"] = field(default="won", repr=False)
    instant: bool | None = field(default=None, repr=False)
    """By one throw, whatever the scores."""


@dataclass(frozen=True, slots=True)
class DiceSet:
    """High Roll: how many dice everyone throws."""

    dice: int
    type: Literal["dice_set"] = field(default="dice_set", repr=False)


@dataclass(frozen=True, slots=True)
class Waiting:
    """High Roll: the table is cleared, and waits for a second player."""

    type: Literal["waiting"] = field(default="waiting", repr=False)


@dataclass(frozen=True, slots=True)
class Ready:
    """High Roll: anyone may open a round."""

    type: Literal["ready"] = field(default="ready", repr=False)


@dataclass(frozen=True, slots=True)
class RoundOpened:
    """High Roll: the first throw lit the fuse, `at` this Unix time in ms."""

    round: int
    at: int
    type: Literal["round_opened"] = field(default="round_opened", repr=False)


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """High Roll: everyone with the highest sum wins."""

    winners: tuple[str, ...]
    type: Literal["round_ended"] = field(default="round_ended", repr=False)


GameEvent = (
    Rolled
    | Tied
    | Ordered
    | Kept
    | Charmed
    | HotDice
    | Piggybacked
    | Farkled
    | Banked
    | Missed
    | Passed
    | Corrected
    | Mended
    | Undone
    | LastRound
    | LastRoundOff
    | Overtime
    | BellRang
    | Won
    | DiceSet
    | Waiting
    | Ready
    | RoundOpened
    | RoundEnded
)
