"""What lies on the table, worked out from the state and the dice that are picked up."""

from dataclasses import dataclass, field

from farkle.protocol.messages import Update
from farkle.protocol.state import FarkleState, OptionState
from farkle.rules import Dice
from farkle.rules.charms.changes import with_faces
from farkle.rules.events import Charmed, Farkled, Rolled
from farkle.rules.places import leftmost
from farkle_cli.play.dice import Face, dice_count, faces, jokers_as
from farkle_cli.play.games import view_of
from farkle_cli.play.tui.table.pad import Pad
from farkle_cli.play.view import View


@dataclass
class Scene:
    view: View
    picked: set[int] = field(default_factory=set)
    """Places in `turn.dice`: picked up here, or by whoever is to move."""
    farkled: tuple[str, Dice] | None = None
    """A losing throw and its thrower. It stays on the table until the next throw."""

    pad: Pad | None = None
    entered: bool = False
    """An entry of ours is under way, so what is being typed is for the turn after it."""

    def take(self, update: Update) -> None:
        if update.state.step != self.view.state.step:
            self.picked, self.farkled = set(), None
            typed_ahead = self.entered and self.pad and not self.pad.order
            is_new_turn = isinstance(update.state, FarkleState) and not update.state.turn.dice
            self.pad, self.entered = self.pad if typed_ahead and is_new_turn else None, False
        thrown, self.view = self.view.turn.dice, view_of(update.state, self.view.me)
        for event in update.events:
            if isinstance(event, Rolled):
                thrown = (
                    with_faces(thrown, event.places, event.dice) if event.places else event.dice
                )
            elif isinstance(event, Charmed) and event.face and event.places:
                thrown = with_faces(thrown, event.places, (event.face,))
            elif isinstance(event, Farkled):
                self.farkled = event.player, () if event.whole else thrown
        if not self.view.scoring_for:
            self.pad = None

    @property
    def takes_digits(self) -> bool:
        """Otherwise the keys 1 to 6 pick up dice."""
        return bool(self.pad or (self.view.scoring_for and not self.view.turn.dice))

    def press_pad(self, key: str) -> str | None:
        """Gives the order to carry out, once one is whole and entered."""
        pad = self.pad
        if key.isdecimal():
            (pad or self._open_pad()).press(key)
        elif key == "farkle":
            self._open_pad().press("0")
        elif key in ("threw", "take"):
            self._open_pad(key)
        elif pad and key == "backspace" and pad.digits:
            pad.digits = pad.digits[:-1]
        elif pad and key == "enter" and pad.is_whole:
            self.pad, self.entered = None, True
            return pad.line
        elif key in ("cancel", "backspace"):
            self.pad = None
        return None

    def _open_pad(self, order: str = "") -> Pad:
        """`order` is "threw" or "take", or nothing for a turn's points."""
        view, turn = self.view, self.view.turn
        if view.state.phase == "ordering" or turn.tries_left:
            self.pad = Pad("threw", 1)
        elif turn.dice:
            if not self.picked:
                self.pick_best()
            self.pad = Pad(f"keep {self.picked_places} threw", view.throws_after(self.keep))
        elif order == "take" and turn.offer:
            self.pad = Pad(order, turn.offer.dice)
        else:
            self.pad = Pad(order, (view.rules.dice if view.rules else 6) if order else 0)
        return self.pad

    @property
    def picked_places(self) -> str:
        """As an order names them."""
        return f"at {faces(place + 1 for place in sorted(self.picked))}"

    @property
    def keep(self) -> Dice:
        return tuple(self.view.turn.dice[place] for place in self.picked)

    @property
    def option(self) -> OptionState | None:
        return self.view.option(self.keep)

    def pick_best(self) -> None:
        """Picks up the keep worth most, or puts it down again."""
        if (best := self.view.best) is None or self.option is best:
            self.picked = set()
            return
        self.picked = set(leftmost(self.view.turn.dice, best.keep))

    @property
    def faces(self) -> list[Face]:
        if self.pad and self.pad.dice:
            return self.pad.faces
        return self.view.dice_on_table(self.picked, self.farkled[1] if self.farkled else None)

    @property
    def note(self) -> str:
        """The line under the headline."""
        view = self.view
        if self.farkled and not view.turn.dice:
            return f"Farkle for {view.name(self.farkled[0])}! {view.stakes}".strip()
        return view.stakes or view.last_result

    @property
    def tray(self) -> str:
        """What is set aside, and what the dice picked up are worth or why they are no keep."""
        view, turn, option = self.view, self.view.turn, self.option
        if self.pad and view.scoring_for:
            return self.pad.prompt(view.name(view.scoring_for.id))
        if self.takes_digits and not turn.points:
            return (
                "Type the die's face"
                if view.state.phase == "ordering"
                else "Type the turn's points"
            )
        if turn.charm and turn.charm.dice and view.picker and not option:
            return (
                "Pick dice for the charm, or to keep" if turn.options else "Pick dice for the charm"
            )
        if self.picked and not option and view.picker:
            return view.why_illegal(self.keep)
        parts = []
        if turn.points:
            aside = " | ".join(map(faces, turn.aside))
            parts.append(f"Aside {aside}: {turn.points}" if aside else f"Carried: {turn.points}")
        if option:
            hot = ", hot dice!" if len(option.keep) == len(turn.dice) else ""
            parts.append(f"Picked: {option.points}{jokers_as(option.jokers)}{hot}")
            if option.can_bank is False and view.picker:
                parts.append(view.why_no_bank(option))
        elif turn.options and view.picker:
            parts.append("Pick dice to keep")
        elif turn.dice and turn.typed:
            parts.append("Real dice, typed in")
        return "  ·  ".join(parts)

    @property
    def roll_label(self) -> str:
        view, option = self.view, self.option
        return f"Roll {dice_count(view.throws_after(option.keep))}" if option else "Roll"

    @property
    def bank_label(self) -> str:
        return f"Bank {self.view.turn.points + self.option.points}" if self.option else "Bank"
