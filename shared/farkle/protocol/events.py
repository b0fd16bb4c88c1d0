"""What happened at a table, beside the game's own events in `farkle.rules.events`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from farkle.protocol.commands import Cheer
from farkle.rules.events import GameEvent


@dataclass(frozen=True, slots=True)
class Joined:
    """A seat was taken; `player` is its id."""

    player: str
    name: str
    type: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Left:
    """A seat was given up or, with `removed`, a seat or watcher was sent away."""

    player: str
    name: str
    removed: bool | None = None
    type: Literal["left"] = "left"


@dataclass(frozen=True, slots=True)
class Watching:
    player: str
    name: str
    type: Literal["watching"] = "watching"


@dataclass(frozen=True, slots=True)
class Away:
    """`player` is a person, who may own several seats."""

    player: str
    type: Literal["away"] = "away"


@dataclass(frozen=True, slots=True)
class Returned:
    player: str
    type: Literal["returned"] = "returned"


@dataclass(frozen=True, slots=True)
class HostChanged:
    player: str
    type: Literal["host_changed"] = "host_changed"


@dataclass(frozen=True, slots=True)
class ClaimRefused:
    """The host has said no to this watcher's claim, or the seat's owner has come back."""

    player: str
    type: Literal["claim_refused"] = "claim_refused"


@dataclass(frozen=True, slots=True)
class SeatGiven:
    seat: str
    player: str
    type: Literal["seat_given"] = "seat_given"


@dataclass(frozen=True, slots=True)
class HousePlays:
    """The house takes over this seat, whose time ran out."""

    player: str
    type: Literal["house_plays"] = "house_plays"


@dataclass(frozen=True, slots=True)
class TimedOut:
    """The turn clock ran out, and the house makes this one move for the seat."""

    player: str
    type: Literal["timed_out"] = "timed_out"


@dataclass(frozen=True, slots=True)
class TookBack:
    """This seat's owner plays it again, in place of the house."""

    player: str
    type: Literal["took_back"] = "took_back"


@dataclass(frozen=True, slots=True)
class Configured:
    type: Literal["configured"] = "configured"


@dataclass(frozen=True, slots=True)
class Arranged:
    """The host put the seats in this order."""

    players: tuple[str, ...]
    type: Literal["arranged"] = "arranged"


@dataclass(frozen=True, slots=True)
class Started:
    game: str
    type: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Paused:
    paused: bool
    type: Literal["paused"] = "paused"


@dataclass(frozen=True, slots=True)
class Said:
    player: str
    name: str
    text: str
    type: Literal["chat"] = "chat"


@dataclass(frozen=True, slots=True)
class Toasted:
    player: str
    name: str
    cheer: Cheer
    type: Literal["toast"] = "toast"


@dataclass(frozen=True, slots=True)
class Closed:
    """The table was closed by the server's operator or a club's keeper, or its time ran out."""

    type: Literal["closed"] = "closed"


TableEvent = (
    Joined
    | Left
    | Watching
    | Away
    | Returned
    | HostChanged
    | SeatGiven
    | ClaimRefused
    | HousePlays
    | TimedOut
    | TookBack
    | Configured
    | Arranged
    | Started
    | Paused
    | Said
    | Toasted
    | Closed
)
Event = Annotated[GameEvent | TableEvent, Field(discriminator="type")]
