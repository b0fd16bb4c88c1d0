"""A table's state as one player sees it. Both faces of the client ask their questions here."""

from dataclasses import dataclass
from functools import cached_property

from farkle.client.client import State, seat_to_move
from farkle.protocol.analysis import Position
from farkle.protocol.state import FarkleState, OptionState, SeatState, TurnState
from farkle.rules import FARKLE_PRESETS, BadRules, Dice, IllegalKeep, Rules, score
from farkle.text import tidy

NO_TURN = TurnState(dice=(), aside=(), points=0, options=[])


@dataclass(frozen=True)
class View:
    state: State
    me: str

    @property
    def farkle(self) -> FarkleState | None:
        return self.state if isinstance(self.state, FarkleState) else None

    @property
    def turn(self) -> TurnState:
        return self.farkle.turn if self.farkle else NO_TURN

    @cached_property
    def rules(self) -> Rules | None:
        """None in High Roll, and for a later version's rules, which can still be played."""
        try:
            return FARKLE_PRESETS[self.state.preset].but((self.farkle and self.farkle.rules) or {})
        except (KeyError, BadRules):
            return None

    @property
    def seats(self) -> list[SeatState]:
        return [seat for seat in self.state.players if not seat.left]

    @property
    def my_seats(self) -> list[SeatState]:
        return [seat for seat in self.seats if seat.owner == self.me]

    @property
    def mover(self) -> SeatState | None:
        """My seat, if a move is mine."""
        return seat_to_move(self.state, self.me)

    @property
    def is_host(self) -> bool:
        return self.state.host == self.me

    @property
    def in_play(self) -> bool:
        return self.state.phase in ("ordering", "playing", "rolling")

    @property
    def paused(self) -> bool:
        return bool(self.farkle and self.farkle.paused)

    @property
    def may_start(self) -> bool:
        return self.is_host and self.state.phase in ("lobby", "finished")

    @property
    def may_configure(self) -> bool:
        if isinstance(self.state, FarkleState):
            return self.may_start
        fixed = self.state.quick and self.state.phase != "setup"
        return self.is_host and not self.in_play and not fixed

    @property
    def guests(self) -> dict[str, str]:
        """The watchers who gave a name, by id."""
        return {each.id: tidy(each.name) for each in self.state.watchers or () if each.name}

    def name(self, player: str) -> str:
        names = self.guests | {seat.id: tidy(seat.name) for seat in self.state.players}
        return names.get(player) or "Someone"

    def names(self, players: tuple[str, ...]) -> str:
        *most, last = [self.name(player) for player in players] or ["Nobody"]
        return f"{', '.join(most)} and {last}" if most else last

    @property
    def best(self) -> OptionState | None:
        return max(self.turn.options, key=lambda option: option.points, default=None)

    def option(self, keep: Dice) -> OptionState | None:
        return next((each for each in self.turn.options if each.keep == tuple(sorted(keep))), None)

    def throws_after(self, keep: Dice) -> int:
        """How many dice are thrown once `keep` is set aside."""
        everything = len(self.turn.dice) + sum(map(len, self.turn.aside))
        return len(self.turn.dice) - len(keep) or (self.rules.dice if self.rules else everything)

    def why_illegal(self, keep: Dice) -> str:
        try:
            if self.rules:
                score(keep, self.rules)
        except IllegalKeep as refusal:
            return refusal.message
        return "Every die you keep must score."

    def why_no_bank(self, option: OptionState) -> str:
        rules, seat = self.rules, self.mover
        if rules and rules.hot_dice == "must" and len(option.keep) == len(self.turn.dice):
            return "Hot dice must be thrown again."
        least = max((seat and seat.must_open) or 0, rules.min_bank if rules else 0)
        return f"You need {least} to bank."

    @property
    def position(self) -> Position | None:
        """The question for the solver, while a turn is in play."""
        state = self.farkle
        if state is None or state.phase != "playing":
            return None
        seats = [seat for seat in self.seats if not seat.out and not seat.next_game]
        first = [seat.id for seat in seats].index(state.waiting_for[0])
        seats = seats[first:] + seats[:first]
        ids = [seat.id for seat in seats]
        return Position(
            preset=state.preset,
            rules=state.rules,
            scores=tuple(seat.score for seat in seats),
            points=state.turn.points or None,
            dice=state.turn.dice or None,
            opened=tuple(not seat.must_open for seat in seats),
            farkles=tuple(seat.farkles or 0 for seat in seats),
            closer=ids.index(state.last_round.closer) if state.last_round else None,
            offer=state.turn.offer,
        )
