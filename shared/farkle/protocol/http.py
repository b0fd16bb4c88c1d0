"""The bodies of the HTTP routes."""

from dataclasses import dataclass
from typing import Literal

from farkle.protocol.tournament_views import Fixture
from farkle.rules.high_roll import HighRollRules
from farkle.rules.reasons import Why
from farkle.rules.ruleset import Rules


@dataclass(slots=True, kw_only=True)
class PresetInfo:
    """GET /api/v1/presets/{preset}"""

    rules: Rules | HighRollRules
    keeps: dict[str, int]


@dataclass(slots=True, kw_only=True)
class ServerInfo:
    """GET /api/v1/info"""

    version: str
    build: str
    passphrase: bool
    """Opening a table takes the host's passphrase."""
    invite_url: str | None = None
    """Where guests reach this server, without a closing slash."""
    invite: Literal["public", "tunnel", "lan", "loopback_only", "container", "no_network"]
    """What `invite_url` is, or why there is none."""
    push_key: str | None = None
    """The `applicationServerKey` of a push subscription. Left out until Redis has been reached."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Listing:
    room: str
    host: str
    """The host's name."""
    preset: str
    house_rules: bool
    players: int
    seats: int
    playing: bool


@dataclass(slots=True, kw_only=True)
class TablePreview:
    """GET /api/v1/tables/{room}: what someone with the link would find."""

    room: str
    host: str
    """The host's name."""
    kind: str
    preset: str
    players: int
    seats: int
    playing: bool
    """A game is under way, so a newcomer can only watch."""
    locked: bool
    for_coins: bool | None = None
    """A wager is on the game under way, so no chair can be drawn up until it ends."""
    regular: str | None = None
    """Whom the host plays for a stake. Such a table is never unlocked."""
    daily: bool | None = None
    """It is the host's daily game, which is never unlocked either."""
    fixture: Fixture | None = None
    drawn: list[str] | None = None
    """At a tournament's table, the names that its seats are kept for."""
    stranger: bool | None = None
    """The request bore the token of a player who has no place there."""


@dataclass(slots=True, kw_only=True)
class Tables:
    """GET /api/v1/tables"""

    tables: list[Listing]
    high_roll_players: int


@dataclass(slots=True)
class Done:
    """The body of an answer that has nothing to tell."""


@dataclass(slots=True, kw_only=True)
class Problem:
    """The body of any answer that is not 200."""

    code: str
    message: str
    why: Why | None = None
