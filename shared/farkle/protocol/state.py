"""A table's public state. Times are Unix milliseconds on the server's clock."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Tag, TypeAdapter, with_config
from pydantic.json_schema import SkipJsonSchema

from farkle.protocol.commands import BotLevel, BotPace
from farkle.protocol.road import Stake
from farkle.protocol.tournament_views import Fixture
from farkle.protocol.wagers import Wager
from farkle.rules.charms.charm import Effect
from farkle.rules.dice import Dice
from farkle.rules.events import Undoable
from farkle.rules.game import Offer
from farkle.rules.high_roll import HighRollPhase
from farkle.rules.ruleset import RuleValue


@dataclass(slots=True, kw_only=True)
class SeatState:
    id: str
    owner: str
    """The person who plays this seat. A bot owns itself."""
    for_another: bool | None = None
    """`owner` runs it for someone else. Otherwise it is their own, and counts for their profile."""
    name: str
    score: int
    out: bool
    connected: bool
    wins: int
    crest: int
    """0 to 11, different for everyone who is seated."""
    bot: BotLevel | None = None
    house: bool | None = None
    """The house is playing this seat."""
    left: bool | None = None
    """Given up. It stays in `players` for as long as the table shows a game that it played."""
    walked_out: bool | None = None
    """Given up before this game ended."""
    next_game: bool | None = None
    """Seated, but not in this game."""
    opening_dice: Dice | None = None
    """This seat's opening throws, until the first turn's first throw."""
    must_open: int | None = None
    """The opening score, while this seat has yet to bank it."""
    farkles: int | None = None
    """In a row, where the rules punish three."""
    alias: str | None = None
    """The name exactly as an old High Roll client gave it. Not safe to show."""
    real_dice: bool | None = None
    """This seat's latest throw or turn was typed in."""
    member: str | None = None
    """At a club's table, the member who sits here."""
    loadout: tuple[str, ...] | None = None
    """The ids of this seat's dice. Every seat has one while the table has a `dice_budget`."""
    charm: str | None = None
    """The id of the charm that it wears."""
    charm_uses: int | None = None
    """How many are left, unless the charm works by itself."""
    charm_foiled: bool | None = None
    """A rival's ward makes it do nothing in this game."""
    regular: str | None = None
    """Which of the regulars this bot is."""

    @property
    def person(self) -> str | None:
        """Whose own seat this is."""
        return None if self.bot or self.for_another else self.owner


@dataclass(slots=True, kw_only=True)
class WatcherState:
    id: str
    name: str
    """Empty for a big screen, or anyone else who asks for no chair."""
    claims: str | None = None
    """The seat of the person that this watcher says they are. `give_seat` confirms it."""
    granted_at: int | None = None
    """When the claim is granted unconfirmed, since nobody who could confirm it is here."""
    away: bool | None = None
    """They have closed the page. Only a slow game remembers them, for `draw_chair`."""


@dataclass(slots=True)
class OptionState:
    keep: Dice
    points: int
    can_bank: bool | None = None
    """False where the rules forbid banking this keep; otherwise left out."""
    can_roll: bool | None = None
    """False where the turn has no further throw."""
    no_bank: str | None = None
    """Why not: the code that such a `bank` would be refused with."""
    jokers: Dice | None = None
    """The faces that the jokers in `keep`, which are its 0s, stand for."""
    bonus: int | None = None
    """What banking this keep by `charm` would add."""


@dataclass(slots=True, kw_only=True)
class CharmOffer:
    """The mover's charm can be used on this throw."""

    effect: Effect
    dice: int | None = None
    """It takes from one to so many `places`."""
    face: int | None = None
    """What it turns a die to."""


@dataclass(slots=True, kw_only=True)
class TurnState:
    dice: Dice
    aside: tuple[Dice, ...]
    """Earlier keeps, by throw. Hot dice pick them up again; their points stay."""
    points: int
    options: list[OptionState]
    offer: Offer | None = None
    """What `roll` with `piggyback` would take over."""
    typed: bool | None = None
    """The latest throw was of real dice."""
    tries_left: int | None = None
    """The last die has missed, so `dice` is empty: a `roll` with no keep throws that one again."""
    kinds: tuple[str, ...] | None = None
    """With a `dice_budget`, the kind of each of `dice`, or of the die that has missed."""
    aside_kinds: tuple[tuple[str, ...], ...] | None = None
    """Likewise, of each of `aside`."""
    charm: CharmOffer | None = None
    """With `dice` and no `options`, the only other move is `give_up`."""
    doubled: bool | None = None
    """A charm has doubled the points of these `options`."""


@dataclass(slots=True, kw_only=True)
class UndoState:
    """What `undo` would take back. The host may, and so may whoever rolled, banked or scored."""

    seat: str
    move: Undoable
    moves: int
    """How many can be taken back in a row."""


@dataclass(slots=True, kw_only=True)
class Countdown:
    """At `until` the house plays for `seat`."""

    seat: str
    reason: Literal["away", "turn_clock"]
    since: int
    """For a turn clock, it lies ahead while pages are still showing the last move."""
    until: int


@dataclass(slots=True, kw_only=True)
class LastRoundState:
    closer: str
    to_beat: int
    """The best score so far."""
    to_survive: int
    """The lowest total that can still avoid losing, were nobody to follow."""
    remaining: tuple[str, ...]
    """Who is still owed a last turn, the player to move included."""
    only_level: bool | None = None
    """Nobody can pass an exact target, and a tie loses, so even `to_survive` is not enough."""


@dataclass(slots=True, kw_only=True)
class BestTurn:
    seat: str
    points: int


@dataclass(slots=True, kw_only=True)
class TableState:
    """What every game shows. Each game's own state adds to it."""

    kind: str = ""
    phase: str = ""
    """A game that has a start is `lobby` before it, and `finished` after its end."""
    preset: str
    host: str
    step: int
    seed_hash: str
    waiting_for: tuple[str, ...]
    players: list[SeatState]
    winners: tuple[str, ...]
    game: str | None = None
    countdown: Countdown | None = None
    paused: bool | None = None
    quick: bool | None = None
    """A quick-play room, whose rules are set once."""
    watchers: list[WatcherState] | None = None
    listed: bool | None = None
    seats: int | None = None
    """How many can sit down by themselves between games."""
    grows: bool | None = None
    locked: bool | None = None
    patient: bool | None = None
    real_dice: bool | None = None
    rules_name: str | None = None
    """What the house calls its rules."""
    rules_note: str | None = None
    """What the players enforce themselves."""
    club_name: str | None = None
    club_tag: str | None = None
    """The club's public id, as in GET /api/v1/me. Unlike its link, it gives no access."""
    pace: BotPace | None = None
    """The bots'. Left out while it is `normal`."""
    stake: Stake | None = None
    """At a regular's table, which sees one game and takes no changes."""
    wager: Wager | None = None
    """What two friends have put on this game or the next."""
    fixture: Fixture | None = None
    """At a tournament's table."""
    daily: date | None = None
    """The day whose game this is. The table sees that one game, and nobody can watch it."""

    @property
    def seated(self) -> list[SeatState]:
        return [seat for seat in self.players if not seat.left]


@dataclass(slots=True, kw_only=True)
class FarkleState(TableState):
    kind: Literal["farkle"] = "farkle"
    phase: Literal["lobby", "ordering", "playing", "finished"]
    target: int
    turn: TurnState
    """Empty but in phase `playing`."""
    rules: dict[str, RuleValue] | None = None
    """House rules: only what differs from the preset."""
    last_round: LastRoundState | None = None
    overtimes: int | None = None
    hints: bool | None = None
    best_turn: BestTurn | None = None
    """The game's biggest bank, once it is finished."""
    undo: UndoState | None = None
    typed: int | None = None
    """How many throws, turns and totals were typed in. A typed turn takes its number from it."""
    round: int | None = None
    """Under the rule `turns`, which of them is being played, from 1."""
    dice_budget: int | None = None
    """The most that a loadout may cost, if dice are loaded here."""


@dataclass(slots=True, kw_only=True)
class HighRollState(TableState):
    """A seat's `score` is the sum of its throw."""

    kind: Literal["high_roll"] = "high_roll"
    phase: HighRollPhase
    dice: int
    """How many each player throws; 0 in `setup`."""
    round: int
    thrown: dict[str, Dice]
    """By seat: the open round's throws, or else the last round's."""
    round_started: int | None = None
    deadline: int | None = None
    dice_at: int | None = None
    """When the house picks the dice of a quick-play room, if its host has not."""


@with_config(extra="allow")
@dataclass(kw_only=True)
class AddedState(TableState):
    """The state of a game that an installed package adds. Its own fields are attributes too."""


def _game_of(state: Any) -> str:
    if isinstance(state, dict):
        # A state that was stored in format 1 names no kind.
        kind = state.get("kind", "farkle" if "turn" in state else "high_roll")
    else:
        kind = getattr(state, "kind", None)
    return str(kind) if kind in ("farkle", "high_roll") else "added"


State = Annotated[
    Annotated[FarkleState, Tag("farkle")]
    | Annotated[HighRollState, Tag("high_roll")]
    | Annotated[SkipJsonSchema[AddedState], Tag("added")],
    Discriminator(_game_of),
]
STATE: TypeAdapter[State] = TypeAdapter(State)
