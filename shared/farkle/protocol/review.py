"""A finished game, graded."""

from dataclasses import dataclass

from farkle.protocol.analysis import Position, RatedMove
from farkle.protocol.events import Event
from farkle.protocol.record import Record
from farkle.protocol.sheet import ScoreSheet
from farkle.protocol.state import FarkleState


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    seat: str
    position: Position
    played: RatedMove
    best: RatedMove
    cost: float
    """The chance of winning that `played` gave up. Alone, `played.cost`."""
    margin: float | None = None
    """For an estimate. A `cost` that is no higher may be all error, and is called no mistake."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewFrame:
    """The table after one move. The first frame is the table before any."""

    state: FarkleState
    events: list[Event]
    chances: dict[str, float]
    decision: Decision | None = None
    """Present when the move was a player's own choice between several."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerReview:
    """`start + luck + play + others` is 1 for the winner and 0 for the rest."""

    seat: str
    accuracy: float | None = None
    """0 to 100; none without a decision."""
    decisions: int
    start: float
    luck: float
    """What everyone's dice did to this player's chance."""
    play: float
    """What their own decisions did; never above 0."""
    others: float
    """What the others' decisions, arrivals and departures did."""
    faces: tuple[int, ...]
    """How often they threw 1 to 6."""
    jokers: int | None = None
    """And how often a joker."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    record: Record
    exact: bool
    frames: list[ReviewFrame]
    players: list[PlayerReview]
    sheet: ScoreSheet | None = None
    ungraded: bool | None = None
    """The coach can't advise on this kind of game: there are no decisions, and chances are even."""
    fault: str | None = None
    """The first thing in the record that doesn't follow from its seed and rules."""
    exact_soon: bool | None = None
    """These rules are being solved: asked for again shortly, the review will be exact."""
    best_play: int | None = None
    """What the coach scores with a daily game's dice."""
    sealed_until: int | None = None
    """Until then only a daily game's player sees its review, and the record's `seed` is empty."""
