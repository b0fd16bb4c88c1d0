"""The front door: a name, then a table to open, join or watch."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Button, Footer, Input, Label, OptionList, Select, Static

from farkle.client import ClientError, Refused, Unreachable
from farkle.protocol.http import Listing
from farkle.rules import FARKLE_PRESETS, PRESETS, Refusal
from farkle.rules.presets import DEFAULT_PRESET
from farkle.rules.ten_turns import TEN_TURNS
from farkle.text import CODE_LENGTH, room_code, tidy
from farkle_cli.play.dice import Face
from farkle_cli.play.plan import Plan
from farkle_cli.play.tui.dialogs.house_rules import GAMES
from farkle_cli.play.tui.widgets.dice import DiceRow
from farkle_cli.play.visit import Visit, may_only_watch
from farkle_cli.play.words.rules import preset_title


class Door(Screen[None]):
    AUTO_FOCUS = "#name"
    BINDINGS: ClassVar[list[BindingType]] = [
        ("tab", "app.focus_next", "Next"),
        ("escape", "app.quit", "Quit"),
    ]

    class Entered(Message):
        pass

    def __init__(self, visit: Visit, plan: Plan, reason: str = "") -> None:
        """`reason` says why the player is back at the door."""
        super().__init__()
        self.visit, self.plan, self.reason = visit, plan, reason
        self.listed: list[Listing] = []
        self.entering = False

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="door", can_focus=False) as door:
            door.border_title = "F A R K L E   T A V E R N"
            door.border_subtitle = Text(self.visit.client.address.server)
            yield DiceRow()
            with Horizontal(classes="row"):
                yield Label("Your name")
                yield Input(self.visit.name, "and press Enter", id="name", compact=True)
            with Horizontal(classes="row", id="secret"):
                yield Label("Passphrase")
                yield Input(self.visit.passphrase, password=True, id="passphrase", compact=True)
            with Horizontal(classes="row"):
                yield Label("Game")
                preset = self.plan.preset or DEFAULT_PRESET
                yield Select(GAMES, value=preset, allow_blank=False, compact=True)
            with Horizontal(classes="row"):
                yield Label()
                yield Button("Open a table", id="open", compact=True)
                yield Button("Play a bot", id="bot", compact=True)
                yield Button("Ten turns", id="ten", compact=True)
                yield Button("Quick High Roll", id="quick", compact=True)
            with Horizontal(classes="row"):
                yield Label("Invited?")
                yield Input(self.plan.room, "code or link", id="code", compact=True)
                yield Button("Join", id="join", compact=True)
                yield Button("Watch", id="watch", compact=True)
            with Horizontal(classes="row"):
                yield Label("Real dice?")
                names = ", ".join(self.plan.players or ())
                yield Input(names, "who plays: Ada, Bo, Cy", id="players", compact=True)
                yield Button("Keep score", id="score", compact=True)
            yield Static(self.reason, classes="refusal", markup=False)
            yield OptionList(compact=True)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.query_one(DiceRow).show([Face(pips) for pips in range(1, 7)])
        self.query_one(OptionList).display = False
        self.query_one("#secret").display = bool(self.visit.info and self.visit.info.passphrase)
        self.run_worker(self.list_tables())
        if self.plan != Plan() and (self.visit.named or self.plan.watch):
            self.go(self.plan)

    async def list_tables(self) -> None:
        with suppress(Unreachable):
            self.listed = await self.visit.client.tables()
        board = self.query_one(OptionList)
        board.add_options(Text(_describe(table)) for table in self.listed)
        board.display = bool(self.listed)

    def typed(self, field: str) -> str:
        return self.query_one(f"#{field}", Input).value

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if submitted.input.id == "players":
            self.choose("score")
            return
        invited = submitted.input.id == "code" or self.typed("code")
        self.choose("join" if invited else "quick" if self.plan.quick else "open")

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        self.choose(pressed.button.id)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.query_one("#code", Input).value = tidy(self.listed[selected.option_index].room)
        self.choose("join")

    def choose(self, way: str | None) -> None:
        preset = str(self.query_one(Select).value)
        opening = self.plan if preset == self.plan.preset else Plan(preset=preset)
        loaded = getattr(PRESETS[preset], "dice_budget", 0)  # then the dice are picked first
        if way == "open":
            self.go(opening)
        elif way == "bot":
            self.go(replace(opening, bots=opening.bots or ("steady",), start=not loaded))
        elif way == "ten":
            game = preset if preset in FARKLE_PRESETS else DEFAULT_PRESET
            self.go(Plan(preset=game, rules=dict(TEN_TURNS), start=True))
        elif way == "score":
            try:
                self.go(opening.keeping_score(self.typed("players")))
            except Refusal as refusal:
                self.refuse(str(refusal), "players")
        elif way == "quick":
            self.go(Plan(quick=True))
        elif code := room_code(self.typed("code")):
            self.go(Plan(room=code, watch=way == "watch"))
        else:
            self.refuse(f"Paste a link, or a code of {CODE_LENGTH} letters and digits.", "code")

    def go(self, plan: Plan) -> None:
        if not self.entering:
            self.entering = True
            self.run_worker(self.enter(plan))

    async def enter(self, plan: Plan) -> None:
        visit = self.visit
        visit.passphrase = self.typed("passphrase") or None
        self.refuse("" if visit.client.online else "Waiting for the server…")
        try:
            await visit.enter(plan, self.typed("name") or next(iter(plan.players or ()), ""))
        except (Refusal, ClientError) as refusal:
            self.explain(refusal, plan)
        self.entering = visit.client.room is not None
        if visit.client.room:
            self.post_message(self.Entered())

    def explain(self, refusal: Exception, plan: Plan) -> None:
        code = refusal.code if isinstance(refusal, Refusal | Refused) else ""
        if plan.room and may_only_watch(refusal):
            self.refuse(f"{refusal} Press Enter to watch.", "watch")
        elif code == "wrong_passphrase":
            self.query_one("#secret").display = True
            self.refuse(str(refusal), "passphrase")
        else:
            self.refuse(str(refusal), {"bad_name": "name", "no_such_room": "code"}.get(code))

    def refuse(self, why: str, field: str | None = None) -> None:
        self.query_one(".refusal", Static).update(why)
        if field:
            self.set_focus(self.query_one(f"#{field}"))


def _describe(table: Listing) -> str:
    seats = f"{table.players} of {table.seats}" + (", playing" if table.playing else "")
    game = "House rules" if table.house_rules else preset_title(table.preset)
    return tidy(f"{table.host}'s table: {game}, {seats}")
