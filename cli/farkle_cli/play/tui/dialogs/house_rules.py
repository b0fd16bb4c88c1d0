"""The host's form for the game and its house rules."""

from collections.abc import Iterator
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select, Static

from farkle.client import Client, ClientError
from farkle.rules import Refusal
from farkle.rules.presets import DEFAULT_PRESET
from farkle.rules.ruleset import RuleValue
from farkle.text import tidy
from farkle_cli.play.games import VIEW_BY_PRESET, view_of
from farkle_cli.play.words.rules import preset_title
from farkle_cli.typed_rules import rule_value

GAMES = [(preset_title(preset), preset) for preset in VIEW_BY_PRESET]


class HouseRules(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss"), ("ctrl+s", "submit")]

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client, state = client, client.state
        known = state.preset in VIEW_BY_PRESET
        self.preset = state.preset if known else DEFAULT_PRESET
        self.words = {"rules_name": state.rules_name or "", "rules_note": state.rules_note or ""}
        self.chosen = view_of(state, client.player).chosen_rules if known else {}

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as form:
            form.border_title = "The game and its house rules"
            form.border_subtitle = "Tab moves, Ctrl-S sets the table, Esc cancels"
            game = Select(GAMES, value=self.preset, allow_blank=False, compact=True, id="preset")
            yield _row("Start from", game)
            yield VerticalScroll(*self.rows(self.chosen), id="rules", can_focus=False)
            for label, (name, text) in zip(("Name", "Note"), self.words.items(), strict=True):
                yield _row(f"{label} of these rules", Input(tidy(text), compact=True, id=name))
            yield Static(classes="refusal", markup=False)
            yield Button("Set the table", variant="primary", compact=True)

    def rows(self, changes: dict[str, RuleValue]) -> Iterator[Widget]:
        view = VIEW_BY_PRESET[self.preset]
        for name, label, value, choices in view.rule_fields(self.preset, changes):
            if choices:
                field: Widget = Select(
                    choices, value=value, allow_blank=False, compact=True, name=name
                )
            else:
                field = Input(
                    str(value or ""),
                    "as 111=1100, 35=150" if name == "lines" else "off",
                    compact=True,
                    name=name,
                )
            yield _row(label, field)

    async def on_select_changed(self, changed: Select.Changed) -> None:
        if changed.select.id == "preset" and changed.value != self.preset:
            self.preset, rules = str(changed.value), self.query_one("#rules")
            await rules.remove_children()
            await rules.mount_all(list(self.rows({})))

    def changes(self) -> dict[str, RuleValue]:
        """Only what differs from the preset, so that five dice can turn its lines of six off."""
        wanted: dict[str, RuleValue] = {}
        for field in self.query("#rules Input, #rules Select"):
            if isinstance(field, Input) and field.name:
                wanted[field.name] = rule_value(field.name, field.value)
            elif isinstance(field, Select) and field.name and field.selection is not None:
                wanted[field.name] = field.selection
        preset = VIEW_BY_PRESET[self.preset].presets[self.preset]
        return {name: value for name, value in wanted.items() if value != getattr(preset, name)}

    @on(Button.Pressed)
    @on(Input.Submitted)
    def action_submit(self) -> None:
        self.run_worker(self.apply(), exclusive=True)

    async def apply(self) -> None:
        complaint = self.query_one(".refusal", Static)
        try:
            name, note = (self.query_one(f"#{field}", Input).value for field in self.words)
            await self.client.configure(
                self.preset, self.changes(), rules_name=name, rules_note=note
            )
        except (Refusal, ClientError) as refusal:
            complaint.update(str(refusal))
        else:
            if self.is_active:
                self.dismiss()


def _row(label: str, field: Widget) -> Horizontal:
    return Horizontal(Label(label), field, classes="row")
