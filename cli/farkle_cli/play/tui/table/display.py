"""Lobby, game and result are one screen, which draws the latest state."""

import asyncio
import random
from dataclasses import replace

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from farkle.protocol.messages import Lifted, Update
from farkle.text import CHAT_LENGTH
from farkle_cli.play.games import view_of
from farkle_cli.play.tui.table.choices import actions, occasional_keys
from farkle_cli.play.tui.table.scene import Scene
from farkle_cli.play.tui.widgets.buttons import Buttons
from farkle_cli.play.tui.widgets.dice import DiceRow
from farkle_cli.play.tui.widgets.log import Log
from farkle_cli.play.tui.widgets.panels import clock, notice, score_board
from farkle_cli.play.view import View
from farkle_cli.play.visit import Visit
from farkle_cli.play.words.narration import arrangements, headline, narrate, seat_questions
from farkle_cli.play.words.wagers import called_off

TUMBLES, TUMBLE_SECONDS = 4, 0.07


class TableDisplay(Screen[None]):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit, self.client = visit, visit.client
        self.scene = Scene(view_of(self.client.state, self.client.player))
        self.keys: dict[str, bool] = {}
        """Which of the keys that come and go are on, so that the footer is redrawn rarely."""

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
                    yield Buttons()
                yield Log()
            with VerticalScroll(id="sheet", can_focus=False):
                yield Static(id="scores")
        yield Input(placeholder="T to talk, or /help", max_length=CHAT_LENGTH, compact=True)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.query_one("#sheet").border_title = "Scores"
        for line in (self.visit.warning, *seat_questions(self.scene.view, "/")):
            self.query_one(Log).add(line)
        self.draw()
        self.set_interval(0.1, self.draw_clock)

    def on_resize(self) -> None:
        self.set_class(self.size.width < 80, "narrow")
        self.set_class(self.size.width >= 104, "wide")
        self.call_after_refresh(self.draw)

    async def take(self, update: Update) -> None:
        before = self.scene.view
        asked = _standing_news(before)
        await self.tumble(update)
        self.scene.take(update)
        view = self.scene.view
        for event in update.events:
            self.query_one(Log).add(narrate(event, view), event.type)
        for line in (called_off(before.state.wager, view.state.wager), *_standing_news(view)):
            if line not in asked:
                self.query_one(Log).add(line)
        if view.mover and not before.mover and view.state.phase == "playing":
            self.app.bell()
        self.draw()

    async def tumble(self, update: Update) -> None:
        """A throw rattles before anything gives its result away, unless we are behind."""
        throws = [event for event in update.events if event.type == "rolled" and not event.opening]
        if (
            throws
            and not throws[0].typed
            and self.scene.view.rattles
            and self.app.animation_level == "full"
        ):
            blank = replace(self.scene.faces[0], look="plain", caption="", kind="")
            for _ in range(TUMBLES):
                if self.client.room is None or self.client.state.step != update.state.step:
                    return
                rattle = [replace(blank, pips=random.randint(1, 6)) for _ in throws[0].dice]
                self.query_one(DiceRow).show(rattle)
                await asyncio.sleep(TUMBLE_SECONDS)

    def see_lifted(self, lifted: Lifted) -> None:
        view = self.scene.view
        if not view.picker and lifted.step == view.state.step:
            self.scene.picked = set(lifted.dice) & set(range(len(view.turn.dice)))
            self.draw()

    def draw(self) -> None:
        scene, view = self.scene, self.scene.view
        between_games = view.state.phase in ("lobby", "finished", "setup", "waiting")
        self.set_class(between_games, "between-games")
        self.set_class(bool(view.mover) or view.state.phase == "finished", "lit")
        self.set_class(bool(view.dice_budget), "loaded")
        self.set_class(not self.client.online, "offline")
        self.write("title", f"Farkle Tavern  ·  {view.title}  ·  {self.client.room}")
        self.write("connection", "connected" if self.client.online else "reconnecting…")
        self.write("headline", headline(view))
        self.write("notice", notice(view, self.visit) if between_games else "")
        self.write("tray", scene.tray)
        self.query_one(DiceRow).show(scene.faces)
        sheet = self.query_one("#sheet").scrollable_content_region
        self.write("scores", score_board(view, max(12, sheet.width), sheet.height))
        self.query_one(Buttons).show(actions(scene))
        self.draw_clock()
        if (keys := occasional_keys(view)) != self.keys:
            self.keys = keys
            self.refresh_bindings()

    def draw_clock(self) -> None:
        self.write("note", clock(self.scene.view, self.client.now) or self.scene.note)

    def write(self, panel: str, content: str | Text) -> None:
        widget = self.query_one(f"#{panel}", Static)
        if widget.content != content:
            widget.update(content)


def _standing_news(view: View) -> list[str]:
    return [*arrangements(view), *seat_questions(view, "/")]
