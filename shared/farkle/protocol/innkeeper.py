"""The innkeeper is whoever hosts the tavern. A player who has lost their device knocks, and the
innkeeper lets them back in."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from farkle.protocol.frames import Id, Typed


@dataclass(frozen=True, slots=True, kw_only=True)
class KnockQuestion:
    name: Typed
    """The sender's name in their profile, in a club or at a table."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MyKnock:
    name: str
    sign: list[int]
    """Dice that the innkeeper's screen shows too. No other knock has the same."""
    answer: Literal["waiting", "refused", "let_in"]
    code: str | None = None
    """Once let in, for POST /api/v1/sign-in."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Membership:
    club_name: str
    member_name: str
    keeper: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Namesake:
    """A player who goes by the name that a knock gave."""

    player: str
    name: str
    crest: int | None = None
    played: int
    last_here: int | None = None
    clubs: list[Membership]
    tables: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class WaitingKnock:
    id: str
    name: str
    sign: list[int]
    browser: str | None = None
    system: str | None = None
    namesakes: list[Namesake]
    """The likeliest first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Knocks:
    knocks: list[WaitingKnock]
    """The oldest first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LetIn:
    player: Id
    """One of the knock's namesakes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class InnkeeperCode:
    code: Typed
    """From the link that `farkle innkeeper` prints."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerTable:
    room: str
    preset: str
    rules_name: str | None = None
    regular: str | None = None
    """Whom a game for a stake is against."""
    daily: date | None = None
    names: list[str]
    playing: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerMember:
    id: str
    name: str
    keeper: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerClub:
    club: str
    """The key in its link."""
    name: str
    members: list[LedgerMember]


@dataclass(frozen=True, slots=True, kw_only=True)
class Ledger:
    tables: list[LedgerTable]
    clubs: list[LedgerClub]


@dataclass(frozen=True, slots=True, kw_only=True)
class KeeperQuestion:
    club: Typed
    member: Id


@dataclass(frozen=True, slots=True, kw_only=True)
class KeeperAnswer:
    keeper_code: str
    """For `join_club`. It works once, within a day."""
