"""The table: lobby, game and result are one screen that draws the latest state."""

import asyncio
import random
from collections.abc import Awaitable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Button, Footer, Input, Static

from farkle.client import ClientError
from farkle.protocol.messages import Lifted, Update
from farkle.rules import Refusal
from farkle.text import CHAT_LENGTH, tidy
from farkle_cli.play.narration import headline, narrate
from farkle_cli.play.orders import Orders, split_order
from farkle_cli.play.rule_words import game_title, house_rule_lines
from farkle_cli.play.tui.choices import BOTS, LEAVING, actions, menu
from farkle_cli.play.tui.dialogs import Help, Menu
from farkle_cli.play.tui.dice import DiceRow, Die
from farkle_cli.play.tui.house_rules import HouseRules
from farkle_cli.play.tui.log import Log
from farkle_cli.play.tui.panels import clock, score_sheet
from farkle_cli.play.tui.scene import Scene
from farkle_cli.play.visit import Visit

TUMBLES, TUMBLE_SECONDS = 4, 0.07
MOST_BUTTONS = 4


class Table(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(key), f"pick({key - 1})", show=False) for key in range(1, 7)),
        *(Binding(f"{key},{key.upper()}", f"press('{key}')", show=False) for key in "rbpsogn"),
        Binding("a,A,space", "pick_best", "Best keep"),
        Binding("t,T,enter", "talk", "Talk"),
        Binding("m,M", "menu", "Menu"),
        Binding("h,H", "order('hint')", "Hint"),
        Binding("question_mark", "help", "Rules and keys"),
        Binding("q,Q", "app.quit", "Quit"),
        Binding("escape", "put_down", show=False),
    ]

    class Left(Message):
        pass

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit, self.client, self.orders = visit, visit.client, Orders(visit)
        self.scene = Scene(self.orders.view)
        self.buttons = [Button(compact=True) for _ in range(MOST_BUTTONS)]

    def compose(self) -> ComposeResult:
        with Horizontal(id="sign"):
            yield Static(id="title", markup=False)
            yield Static(id="connection")
        with Horizontal(id="body"):
            with Vertical():
                with Vertical(id="oak"):
                    yield Static(id="headline", markup=False)
                    yield Static(id="note", markup=False)
                    yield DiceRow()
                    yield Static(id="notice", markup=False)
                    yield Static(id="tray", markup=False)
                    yield Horizontal(*self.buttons, id="buttons")
                yield Log()
            with VerticalScroll(id="sheet", can_focus=False):
                yield Static(id="scores")
        yield Input(placeholder="T to talk, or /help", max_length=CHAT_LENGTH, compact=True)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        for button in self.buttons:
            button.can_focus = False
        self.query_one("#sheet").border_title = "Scores"
        self.tell(self.visit.warning)
        self.draw()
        self.set_interval(0.1, self.draw_clock)

    def on_resize(self) -> None:
        self.set_class(self.size.width < 80, "narrow")
        self.set_class(self.size.width >= 104, "wide")
        self.call_after_refresh(self.draw)

    async def take(self, update: Update) -> None:
        was_mine = self.scene.view.mover
        await self.tumble(update)
        self.scene.take(update)
        view = self.scene.view
        for event in update.events:
            self.query_one(Log).add(narrate(event, view), event.type)
        if view.mover and not was_mine and view.state.phase == "playing":
            self.app.bell()
        self.draw()

    async def tumble(self, update: Update) -> None:
        """A throw rattles before anything gives its result away, unless we are behind."""
        throws = [event for event in update.events if event.type == "rolled" and not event.opening]
        if throws and self.scene.view.farkle and self.app.animation_level == "full":
            blank = replace(self.scene.faces[0], look="plain", caption="")
            for _ in range(TUMBLES):
                if self.client.room is None or self.client.state.step != update.state.step:
                    return
                rattle = [replace(blank, pips=random.randint(1, 6)) for _ in throws[0].dice]
                self.query_one(DiceRow).show(rattle)
                await asyncio.sleep(TUMBLE_SECONDS)

    def see_lifted(self, lifted: Lifted) -> None:
        view = self.scene.view
        if not view.mover and lifted.step == view.state.step:
            self.scene.picked = set(lifted.dice) & set(range(len(view.turn.dice)))
            self.draw()

    def draw(self) -> None:
        scene, view = self.scene, self.scene.view
        between_games = view.state.phase in ("lobby", "finished", "setup", "waiting")
        self.set_class(between_games, "between-games")
        self.set_class(bool(view.mover), "my-turn")
        self.set_class(not self.client.online, "offline")
        self.write("title", f"Farkle Tavern  ·  {game_title(view.state)}  ·  {self.client.room}")
        self.write("connection", "connected" if self.client.online else "reconnecting…")
        self.write("headline", headline(view))
        self.write("notice", self.notice() if between_games else "")
        self.write("tray", scene.tray)
        self.query_one(DiceRow).show(scene.faces)
        sheet = self.query_one("#sheet").scrollable_content_region
        self.write("scores", score_sheet(view, max(12, sheet.width), sheet.height))
        shown = actions(scene)
        for place, button in enumerate(self.buttons):
            button.display = place < len(shown)
            if place < len(shown):
                button.label = Text.assemble(
                    (shown[place].key.upper(), "underline"), " ", shown[place].label
                )
                button.disabled = not shown[place].ready
        self.draw_clock()
        self.refresh_bindings()

    def draw_clock(self) -> None:
        self.write("note", clock(self.scene.view, self.client.now) or self.scene.note)

    def write(self, panel: str, content: str | Text) -> None:
        widget = self.query_one(f"#{panel}", Static)
        if widget.content != content:
            widget.update(content)

    def notice(self) -> str:
        view = self.scene.view
        if view.farkle and view.state.phase == "finished":
            lines = ["Review the game at", f"{self.client.address.server}/g/{view.farkle.game}"]
        else:
            lines = ["Invite your friends with", self.visit.invitation]
        return "\n".join(map(tidy, [*lines, "", " · ".join(house_rule_lines(view.state))]))

    def tell(self, *lines: str, kind: str = "answer") -> None:
        for line in lines:
            self.query_one(Log).add(line, kind)

    def attempt(self, deed: Awaitable[object]) -> None:
        async def report() -> None:
            try:
                if isinstance(lines := await deed, list):
                    self.tell(*lines)
            except (Refusal, ClientError) as refusal:
                # A stale move is a key pressed twice, and the table has already moved on.
                if getattr(refusal, "code", "") != "stale":
                    self.tell(str(refusal), kind="refusal")

        self.run_worker(report())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.scene.view
        if action == "pick_best":
            return bool(view.mover and view.turn.dice)
        if parameters == ("hint",):
            return bool(view.position and view.farkle and (view.farkle.hints or not view.my_seats))
        return True

    def action_pick(self, place: int) -> None:
        view = self.scene.view
        if view.mover and place < len(view.turn.dice):
            self.scene.picked ^= {place}
            self.show_picked()
        else:
            self.action_press(str(place + 1))

    def action_pick_best(self) -> None:
        self.scene.pick_best()
        self.show_picked()

    def action_put_down(self) -> None:
        if self.focused:
            self.set_focus(None)
        elif self.scene.view.mover:
            self.scene.picked = set()
            self.show_picked()

    def show_picked(self) -> None:
        self.client.lift(self.scene.picked)
        self.draw()

    def action_press(self, key: str) -> None:
        for action in actions(self.scene):
            if action.key == key and action.ready:
                self.action_order(action.order)

    def action_order(self, line: str | None) -> None:
        """Carries out what a key, a button, the menu or a /line asked for."""
        scene, step = self.scene, self.scene.view.state.step
        match split_order(line or ""):
            case "", "":
                pass
            case "roll", "":
                self.attempt(self.client.roll(scene.keep, step=step))
            case "bank", "":
                self.attempt(self.client.bank(scene.keep, step=step))
            case "take", _:
                self.attempt(self.client.roll(piggyback=True, step=step))
            case "game", "":
                self.app.push_screen(HouseRules(self.client))
            case "bot", "":
                self.app.push_screen(Menu("Add a bot", BOTS), self.action_order)
            case "seat", "":
                self.action_talk("/seat ")
            case "help", _:
                self.action_help()
            case "quit", _:
                self.app.exit()
            case "leave", "" if scene.view.in_play and scene.view.my_seats:
                self.app.push_screen(Menu("Give up this game?", LEAVING), self.action_order)
            case "leave", _:
                self.attempt(self.leave())
            case _:
                self.attempt(self.orders.obey(line or ""))

    async def leave(self) -> None:
        await self.client.leave()
        self.post_message(self.Left())

    def action_menu(self) -> None:
        self.app.push_screen(Menu("Menu", menu(self.scene.view)), self.action_order)

    def action_help(self) -> None:
        self.app.push_screen(Help(self.scene.view))

    def action_talk(self, start: str = "") -> None:
        box = self.query_one(Input)
        box.select_on_focus = False
        box.value = start or box.value
        box.cursor_position = len(box.value)
        self.set_focus(box)

    def on_die_tapped(self, tapped: Die.Tapped) -> None:
        self.action_pick(tapped.place)

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        for action, button in zip(actions(self.scene), self.buttons, strict=False):
            if button is pressed.button:
                self.action_press(action.key)

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        line = submitted.value.strip()
        submitted.input.clear()
        self.set_focus(None)
        if line == "/seat":
            self.attempt(self.client.add_seat())
        elif line.startswith("/"):
            self.action_order(line)
        elif line:
            self.attempt(self.client.chat(line))
