"""Farkle in the terminal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import cached_property

from farkle.protocol.events import Event
from farkle.protocol.state import Countdown, FarkleState, OptionState, SeatState, TurnState
from farkle.rules import FARKLE_PRESETS, BadRules, Dice, IllegalKeep, Rules, score
from farkle.rules.ruleset import CHOICES, RuleValue
from farkle.text import tidy
from farkle_cli.play.dice import Face, Look, kind_name
from farkle_cli.play.games.farkle_events import tell
from farkle_cli.play.view import RuleField, View
from farkle_cli.play.words.charms import offered, worn
from farkle_cli.play.words.rules import LABELS, choices


class FarkleView(View):
    state: FarkleState

    how_to_play = (
        "Throw, keep at least one scoring die, then bank the turn's points or throw the rest. "
        "A throw with nothing to keep is a farkle, and the turn's points are lost."
    )
    can_pause = True
    has_sheet = True
    rattles = True
    presets = FARKLE_PRESETS

    @classmethod
    def rule_fields(cls, preset: str, changes: Mapping[str, RuleValue]) -> list[RuleField]:
        """A later version's rules can't be shown, so the form then starts from the preset."""
        rules = FARKLE_PRESETS[preset]
        with suppress(BadRules):
            rules = rules.but(changes)
        return [
            RuleField(name, LABELS[name], value, choices(name) if name in CHOICES else ())
            for name, value in asdict(rules).items()
        ]

    @property
    def title(self) -> str:
        state, changes = self.state, set(self.house_rules)
        name = tidy(state.rules_name or "")
        if state.real_dice or self._turns:  # these are opened with no opening die
            changes = changes - {"opening_die", "turns"}
        changed = ", house rules" if changes and not name else ""
        name = name or super().title
        if self._turns:
            return f"{name}, {'ten' if self._turns == 10 else self._turns} turns{changed}"
        return f"{name} to {state.target}{changed}"

    @cached_property
    def rules(self) -> Rules | None:
        """None for a later version's rules, which can still be played."""
        try:
            return FARKLE_PRESETS[self.state.preset].but(self.house_rules)
        except (KeyError, BadRules):
            return None

    @property
    def house_rules(self) -> dict[str, RuleValue]:
        return self.state.rules or {}

    @property
    def has_enough_players(self) -> bool:
        return len(self.seats) > (0 if self.state.real_dice or self._turns else 1)

    @property
    def may_undo(self) -> bool:
        if not (last := self.state.undo):
            return False
        mine = any(seat.id == last.seat for seat in self.my_seats)
        return self.is_host or (mine and last.move not in ("correct", "mend", "pass"))

    @property
    def dice_budget(self) -> int:
        return self.state.dice_budget or 0

    @property
    def _turns(self) -> int:
        return self.rules.turns if self.rules else 0

    @property
    def turn(self) -> TurnState:
        return self.state.turn

    @property
    def paused(self) -> bool:
        return bool(self.state.paused)

    @property
    def hints(self) -> bool:
        return bool(self.state.hints)

    @property
    def has_advice(self) -> bool:
        return self.state.phase == "playing"

    @property
    def countdown(self) -> Countdown | None:
        return self.state.countdown

    @property
    def game_to_review(self) -> str | None:
        return self.state.game if self.state.phase == "finished" else None

    @property
    def stakes(self) -> str:
        state = self.state
        if state.phase != "playing":
            return ""
        seat = next(seat for seat in state.players if seat.id in state.waiting_for)
        round = f"Turn {state.round} of {self._turns}. " if state.round and self._turns else ""
        return f"{round}{self._stakes_for(seat)} {self._charm_of(seat)}".strip()

    def _charm_of(self, seat: SeatState) -> str:
        turn, whose = self.turn, f"{self.name(seat.id)}'s {worn(seat)}"
        if turn.charm:
            unless = "" if turn.options else "Nothing scores, but "
            return f"{unless}{whose} can {offered(turn.charm)}."
        return f"{self.name(seat.id)} wears the {worn(seat)}." if seat.charm else ""

    def _stakes_for(self, seat: SeatState) -> str:
        state = self.state
        if tries := state.turn.tries_left:
            return f"The last die has {tries} more {'try' if tries == 1 else 'tries'}."
        if last := state.last_round:
            if last.only_level:
                return f"Last round: {last.to_beat} leads, and can't be passed."
            needed = last.to_survive - seat.score
            how = " with one throw" if self.rules and self.rules.one_last_throw else ""
            return (
                f"Last round: {last.to_beat} leads. {self.name(seat.id)} must bank {needed}{how}."
            )
        if seat.farkles and seat.farkles >= 2:
            which = "A third" if seat.farkles == 2 else "Another"
            return f"{which} farkle in a row would cost {self.name(seat.id)} points."
        if seat.must_open:
            return f"{self.name(seat.id)} must bank {seat.must_open} to open."
        if self.rules and self.rules.ceiling:
            return f"{self.name(seat.id)} needs exactly {state.target - seat.score}."
        return ""

    def narrate(self, event: Event) -> str:
        return tell(event, self)

    def progress(self, seat: SeatState) -> Dice | float:
        if self.state.phase == "ordering":
            return seat.opening_dice or ()
        goal = max(1, *(each.score for each in self.seats)) if self._turns else self.state.target
        return min(1.0, max(0, seat.score) / goal)

    def dice_on_table(self, picked: set[int], farkled: Dice | None) -> list[Face]:
        if self.state.phase == "ordering":
            return self._opening_dice()
        if dice := self.turn.dice:
            return [self._face(place, pips, place in picked) for place, pips in enumerate(dice)]
        if farkled:
            return [Face(pips, "farkled", "✗") for pips in farkled]
        if self.turn.tries_left:
            return [Face(None, kind=self._kind(0))]
        waited_for = (seat for seat in self.seats if seat.id in self.state.waiting_for)
        if loadout := next((seat.loadout for seat in waited_for), None):
            return [Face(None, kind=kind_name(kind)) for kind in loadout]
        return [Face(None)] * (self.rules.dice if self.rules else 6)

    def throws_after(self, keep: Dice) -> int:
        everything = len(self.turn.dice) + sum(map(len, self.turn.aside))
        return len(self.turn.dice) - len(keep) or (self.rules.dice if self.rules else everything)

    def why_illegal(self, keep: Dice) -> str:
        try:
            if self.rules:
                score(keep, self.rules)
        except IllegalKeep as refusal:
            return refusal.message
        if self.rules and self.rules.ceiling:
            return f"That would pass {self.state.target}, which must be hit exactly."
        return super().why_illegal(keep)

    def why_no_bank(self, option: OptionState) -> str:
        match option.no_bank:
            case "must_roll" if len(option.keep) < len(self.turn.dice):
                return "Confirm it by a throw."
            case "must_roll" if self.rules and self.rules.hot_dice == "may":
                return "Confirm it by a throw."
            case "must_roll":
                return "Hot dice must be thrown again."
            case "below_opening" if self.picker:
                return f"You need {self.picker.must_open} to open."
            case "below_minimum" if self.rules:
                return f"You need {self.rules.min_bank} to bank."
        return super().why_no_bank(option)

    def _opening_dice(self) -> list[Face]:
        """The table has room for six, so one's own come first. The score sheet shows all."""
        return [
            Face(
                None
                if seat.id in self.state.waiting_for
                else (None, *(seat.opening_dice or ()))[-1],
                caption=self.name(seat.id),
            )
            for seat in sorted(self.seats, key=lambda seat: seat.owner != self.me)
            if not seat.next_game
        ]

    def _face(self, place: int, pips: int, picked: bool) -> Face:
        if not any(pips in option.keep for option in self.turn.options):
            return Face(pips, "lifted" if picked else "garbage", "·", self._kind(place))
        look: Look = "lifted" if picked else "plain"
        return Face(pips, look, f"key {place + 1}" if self.picker else "scores", self._kind(place))

    def _kind(self, place: int) -> str:
        return kind_name(self.turn.kinds[place]) if self.turn.kinds else ""
