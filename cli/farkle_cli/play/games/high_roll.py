"""High Roll in the terminal."""

from collections.abc import Mapping
from typing import ClassVar

from farkle.protocol.events import Event
from farkle.protocol.state import HighRollState, SeatState
from farkle.rules import Dice, events
from farkle.rules.high_roll import MOST_DICE, ROUND_MS, HighRollRules
from farkle.rules.ruleset import RuleValue
from farkle_cli.play.dice import Face, dice_count, faces
from farkle_cli.play.view import RuleField, View


class HighRollView(View):
    state: HighRollState

    how_to_play = (
        "Everyone throws once, and the highest sum wins the round. "
        "The first throw gives the others five seconds."
    )
    presets: ClassVar[Mapping[str, object]] = {"high_roll": HighRollRules()}

    @classmethod
    def rule_fields(cls, preset: str, changes: Mapping[str, RuleValue]) -> list[RuleField]:
        counts = [(str(count), count) for count in range(1, MOST_DICE + 1)]
        return [RuleField("dice", "Dice", changes.get("dice") or 2, counts)]

    @property
    def may_configure(self) -> bool:
        fixed = self.state.quick and self.state.phase != "setup"
        return self.is_host and not self.in_play and not fixed

    @property
    def dice_choices(self) -> range:
        return range(1, MOST_DICE + 1) if self.is_host and self.state.phase == "setup" else range(0)

    @property
    def chosen_rules(self) -> dict[str, RuleValue]:
        return {"dice": self.state.dice}

    @property
    def fuse(self) -> tuple[int, int] | None:
        return (self.state.deadline, ROUND_MS) if self.state.deadline else None

    @property
    def last_result(self) -> str:
        state = self.state
        done = state.phase == "ready" and state.round
        return f"{self.winners(state.winners)} round {state.round}." if done else ""

    def narrate(self, event: Event) -> str:
        match event:
            case events.Rolled(player=player, dice=dice):
                return f"{self.name(player)} throws {faces(dice)}, making {sum(dice)}."
            case events.DiceSet():
                return f"Everyone throws {dice_count(event.dice)}."
            case events.RoundOpened():
                return f"Round {event.round}: the five-second fuse is lit."
            case events.RoundEnded():
                return f"{self.winners(event.winners)} the round."
        return ""

    def points(self, seat: SeatState) -> int | None:
        return seat.score if seat.id in self.state.thrown else None

    def progress(self, seat: SeatState) -> Dice:
        return self.state.thrown.get(seat.id, ())

    def dice_on_table(self, picked: set[int], farkled: Dice | None) -> list[Face]:
        """My own throw or, for a watcher, the best."""
        thrown = self.state.thrown
        best = max(thrown, key=lambda seat: sum(thrown[seat]), default="")
        shown = mine.id if (mine := self.own_seat(self.me)) else best
        return [Face(pips) for pips in thrown.get(shown) or (None,) * self.state.dice]
