"""A table's state as one player sees it. The full screen and plain mode both ask here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from farkle.client.client import seat_to_move
from farkle.protocol.events import Event
from farkle.protocol.state import Countdown, OptionState, SeatState, State, TurnState, WatcherState
from farkle.rules import Dice, Rules
from farkle.rules.ruleset import RuleValue
from farkle.text import tidy
from farkle_cli.play.dice import Face

NO_TURN = TurnState(dice=(), aside=(), points=0, options=[])


class RuleField(NamedTuple):
    """One line of the host's form. With no choices, its value is typed."""

    name: str
    label: str
    value: RuleValue
    choices: Sequence[tuple[str, RuleValue]] = ()


@dataclass(frozen=True)
class View:
    """What all tables have. Each game in `games/` overrides the second half, where it differs."""

    state: State
    me: str

    @property
    def seats(self) -> list[SeatState]:
        return [seat for seat in self.state.players if not seat.left]

    @property
    def my_seats(self) -> list[SeatState]:
        return [seat for seat in self.seats if seat.owner == self.me]

    @property
    def house_plays_for_me(self) -> bool:
        return any(seat.house for seat in self.my_seats)

    @property
    def mover(self) -> SeatState | None:
        """My seat, if a move is mine."""
        return seat_to_move(self.state, self.me)

    @property
    def scoring_for(self) -> SeatState | None:
        """The seat whose real dice I may enter now: my own or, for the host, any person's."""
        state = self.state
        if not state.real_dice or self.paused:
            return None
        people = (seat for seat in self.seats if seat.id in state.waiting_for and not seat.bot)
        return self.mover or (next(people, None) if self.is_host else None)

    @property
    def picker(self) -> SeatState | None:
        """The seat for which I pick dice to keep."""
        return self.mover or (self.scoring_for if self.turn.typed else None)

    @property
    def house_words(self) -> list[str]:
        """What the house calls its rules, and its note on them."""
        told = {"The rules are called": self.state.rules_name, "Note": self.state.rules_note}
        return [f"{label}: {tidy(text)}" for label, text in told.items() if text]

    @property
    def is_host(self) -> bool:
        return self.state.host == self.me

    @property
    def in_play(self) -> bool:
        return self.state.phase in ("ordering", "playing", "rolling")

    @property
    def may_start(self) -> bool:
        return self.is_host and self.state.phase in ("lobby", "finished")

    @property
    def guests(self) -> dict[str, str]:
        """The watchers who gave a name, by id."""
        return {each.id: tidy(each.name) for each in self.state.watchers or () if each.name}

    @property
    def onlookers(self) -> tuple[str, ...]:
        """The guests who are here. A slow game also remembers those who came by for a chair."""
        return tuple(each.id for each in self.state.watchers or () if each.name and not each.away)

    @property
    def claimants(self) -> list[WatcherState]:
        """The watchers who say that they are an absent player."""
        return [each for each in self.state.watchers or () if each.claims]

    def own_seat(self, person: str) -> SeatState | None:
        """Or else, for someone who only runs other people's, the first of those."""
        owned = [seat for seat in self.seats if seat.owner == person]
        return min(owned, key=lambda seat: bool(seat.for_another), default=None)

    def name(self, player: str) -> str:
        """Of a seat or of a person."""
        seat = next((each for each in self.state.players if each.id == player), None)
        seat = seat or self.own_seat(player)
        return (tidy(seat.name) if seat else self.guests.get(player)) or "Someone"

    def names(self, players: tuple[str, ...]) -> str:
        *most, last = [self.name(player) for player in players] or ["Nobody"]
        return f"{', '.join(most)} and {last}" if most else last

    def winners(self, seats: tuple[str, ...]) -> str:
        return f"{self.names(seats)} {'share' if len(seats) > 1 else 'wins'}"

    @property
    def best(self) -> OptionState | None:
        return max(self.turn.options, key=lambda option: option.points, default=None)

    def option(self, keep: Dice) -> OptionState | None:
        return next((each for each in self.turn.options if each.keep == tuple(sorted(keep))), None)

    # What a game overrides.

    how_to_play: ClassVar[str] = ""
    can_pause: ClassVar[bool] = False
    has_sheet: ClassVar[bool] = False
    rattles: ClassVar[bool] = False
    """A throw is shown tumbling before its result."""
    presets: ClassVar[Mapping[str, object]] = {}
    """Each has its rules as attributes."""

    @classmethod
    def rule_fields(cls, preset: str, changes: Mapping[str, RuleValue]) -> list[RuleField]:
        return []

    @property
    def title(self) -> str:
        return tidy(self.state.preset).replace("_", " ").title()

    @property
    def rules(self) -> Rules | None:
        """For the scoring card."""
        return None

    @property
    def house_rules(self) -> dict[str, RuleValue]:
        return {}

    @property
    def may_configure(self) -> bool:
        return self.may_start

    @property
    def has_enough_players(self) -> bool:
        return len(self.seats) > 1

    @property
    def may_undo(self) -> bool:
        return False

    @property
    def dice_budget(self) -> int:
        return 0

    @property
    def dice_choices(self) -> range:
        """The numbers of dice among which I must now choose."""
        return range(0)

    @property
    def chosen_rules(self) -> dict[str, RuleValue]:
        """How this table differs from its preset."""
        return self.house_rules

    @property
    def turn(self) -> TurnState:
        return NO_TURN

    @property
    def paused(self) -> bool:
        return False

    @property
    def hints(self) -> bool | None:
        """Whether the host allows them; None where the game has none."""
        return None

    @property
    def has_advice(self) -> bool:
        """Whether the solver can be asked about this moment."""
        return False

    @property
    def is_slow(self) -> bool:
        """A game with others is being played over days."""
        state = self.state
        in_company = len(state.seated) > 1 and not (state.real_dice or state.stake)
        return bool(state.patient and state.game and in_company)

    @property
    def countdown(self) -> Countdown | None:
        return None

    @property
    def fuse(self) -> tuple[int, int] | None:
        """When a fuse that is burning ends, and its whole length, in ms."""
        return None

    @property
    def game_to_review(self) -> str | None:
        return None

    @property
    def stakes(self) -> str:
        """What hangs on this turn beyond its own points."""
        return ""

    @property
    def last_result(self) -> str:
        """For a game that goes on in rounds."""
        return ""

    def narrate(self, event: Event) -> str:
        """One of the game's own events in words."""
        return ""

    def points(self, seat: SeatState) -> int | None:
        """None while the seat has no throw to be scored by."""
        return seat.score

    def progress(self, seat: SeatState) -> Dice | float:
        """For under a seat's name: its dice, or how much of the way it has come."""
        return ()

    def dice_on_table(self, picked: set[int], farkled: Dice | None) -> list[Face]:
        return []

    def throws_after(self, keep: Dice) -> int:
        """How many dice are thrown once `keep` is set aside."""
        return len(self.turn.dice) - len(keep)

    def why_illegal(self, keep: Dice) -> str:
        return "Every die you keep must score."

    def why_no_bank(self, option: OptionState) -> str:
        return "This can't be banked."
