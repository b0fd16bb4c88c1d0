"""What each key and click does at the table."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Input

from farkle_cli.play.tui.dialogs.menu import Menu
from farkle_cli.play.tui.table.choices import actions, menu
from farkle_cli.play.tui.table.display import TableDisplay
from farkle_cli.play.tui.table.order_runner import OrderBegun, OrderRunner
from farkle_cli.play.tui.widgets.buttons import Key
from farkle_cli.play.tui.widgets.dice import Die
from farkle_cli.play.tui.widgets.log import Log
from farkle_cli.play.visit import Visit

PAD_KEYS = (*"0123456789", "backspace", "enter")


class Table(TableDisplay):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        # The pad's keys have priority, so that they are taken in the order in which they came.
        *(Binding(key, f"pad('{key}')", show=False, priority=True) for key in PAD_KEYS),
        *(
            Binding(f"{k},{k.upper()}", f"press('{k}')", show=False, priority=True)
            for k in "rbpsogndfxy"
        ),
        Binding("a,A,space", "pick_best", "Best keep", priority=True),
        # With priority, so that words typed straight after it can't be taken for other keys.
        Binding("t,T,enter", "talk", "Talk", key_display="t", priority=True),
        Binding("c,C", "copy_link", "Copy link"),
        Binding("m,M", "menu", "Menu"),
        Binding("h,H", "order('hint')", "Hint"),
        Binding("u,U", "order('undo')", "Undo"),
        Binding("v,V", "order('sheet')", "Sheet"),
        Binding("l,L", "order('loadout')", "Dice"),
        Binding("question_mark", "order('help')", "Rules, keys"),
        Binding("q,Q", "app.quit", "Quit"),
        Binding("escape", "put_down", show=False),
    ]

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.runner = OrderRunner(visit, self.scene, self)

    def on_mount(self) -> None:
        if self.scene.view.is_slow:
            self.call_after_refresh(self.runner.run, "missed")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if isinstance(self.focused, Input) and action in ("talk", "pad", "press", "pick_best"):
            return False
        if action == "pad":
            # A scorer's spare Enter must not open the chat, which would take the next entry.
            return bool(self.scene.view.scoring_for) or str(parameters[0]).isdecimal()
        return self.keys.get(f"order({parameters[0]!r})" if action == "order" else action, True)

    def action_pad(self, key: str) -> None:
        if key.isdecimal() and not self.scene.takes_digits:
            if key in "123456":
                self.action_pick(int(key) - 1)
        else:
            self.runner.run(self.scene.press_pad(key))
            self.draw()

    def action_pick(self, place: int) -> None:
        view = self.scene.view
        if view.picker and not self.scene.pad and place < len(view.turn.dice):
            self.scene.picked ^= {place}
            self.show_picked()
        else:
            self.action_press(str(place + 1))

    def action_pick_best(self) -> None:
        if self.scene.view.picker and not self.scene.pad:
            self.scene.pick_best()
            self.show_picked()

    def action_put_down(self) -> None:
        if self.focused:
            self.set_focus(None)
        elif self.scene.pad:
            self.action_pad("cancel")
        elif self.scene.view.picker:
            self.scene.picked = set()
            self.show_picked()

    def show_picked(self) -> None:
        self.client.lift(self.scene.picked)
        self.draw()

    def action_press(self, key: str) -> None:
        for action in actions(self.scene):
            if action.key == key and action.order.endswith(" "):
                self.action_talk(f"/{action.order}")
            elif action.key == key and action.ready and action.order.startswith("pad "):
                self.action_pad(action.order.removeprefix("pad "))
            elif action.key == key and action.ready:
                self.runner.run(action.order)

    def action_order(self, line: str) -> None:
        self.runner.run(line)

    def action_copy_link(self) -> None:
        self.app.copy_to_clipboard(self.visit.invitation)
        self.query_one(Log).add("The invitation is copied, if this terminal allows it.")

    def action_menu(self) -> None:
        self.app.push_screen(Menu("Menu", menu(self.scene.view)), self.runner.run)

    def action_talk(self, start: str = "") -> None:
        box = self.query_one(Input)
        box.select_on_focus = False
        box.value = start or box.value
        box.cursor_position = len(box.value)
        self.set_focus(box)

    def on_order_begun(self, begun: OrderBegun) -> None:
        self.action_talk(f"/{begun.start}")

    def on_die_tapped(self, tapped: Die.Tapped) -> None:
        self.action_pick(tapped.place)

    def on_key_tapped(self, tapped: Key.Tapped) -> None:
        self.action_press(tapped.key)

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        line = submitted.value.strip()
        submitted.input.clear()
        self.set_focus(None)
        if line:
            self.runner.run(line if line.startswith("/") else f"say {line}")
