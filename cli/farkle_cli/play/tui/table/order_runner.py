"""Carries out what a key, a button, the menu or a /line asked for, and tells how it went."""

from collections.abc import Awaitable
from dataclasses import dataclass
from functools import partial

from textual.message import Message
from textual.screen import Screen

from farkle.client import ClientError, Refused
from farkle.rules import Refusal
from farkle_cli.play.loadouts import dice_on_offer
from farkle_cli.play.orders import Orders, split_order
from farkle_cli.play.orders.base import WouldEnd
from farkle_cli.play.tui.dialogs.house_rules import HouseRules
from farkle_cli.play.tui.dialogs.loadout import LoadoutForm, seats_to_pick_for
from farkle_cli.play.tui.dialogs.menu import Menu
from farkle_cli.play.tui.dialogs.pages import Help, Page
from farkle_cli.play.tui.dialogs.sheet import sheet_grids
from farkle_cli.play.tui.table.choices import BOTS, ENDING, LEAVING, PACES
from farkle_cli.play.tui.table.scene import Scene
from farkle_cli.play.tui.widgets.log import Log
from farkle_cli.play.visit import Visit
from farkle_cli.play.words.charms import charm_lines
from farkle_cli.play.words.loadouts import catalogue_lines, loadout_lines
from farkle_cli.play.words.wagers import wager_lines

_PRESSED_TWICE = ("roll", "bank", "take", "charm", "forgo", "undo", "hint")
"""When these are stale a key was pressed twice, and the table has already moved on."""


class TableLeft(Message):
    pass


@dataclass
class OrderBegun(Message):
    """The player is to type the rest."""

    start: str


class OrderRunner:
    def __init__(self, visit: Visit, scene: Scene, screen: Screen[None]) -> None:
        self.visit, self.client, self.scene, self.screen = visit, visit.client, scene, screen

    def run(self, line: str | None) -> None:
        """Moves are for the state on the screen, and an order that lacks its object asks for it."""
        if not line or self.client.room is None:
            return
        app, scene, view = self.screen.app, self.scene, self.scene.view
        orders = Orders(self.visit, view)
        word, rest = split_order(line)
        match word, rest:
            case _ if line.endswith(" "):
                self.screen.post_message(OrderBegun(line))
            case "roll" | "bank" | "charm", "" if scene.picked:
                self._attempt(orders.obey(f"{word} {scene.picked_places}"), word)
            case "game", "":
                app.push_screen(HouseRules(self.client))
            case "bot", "":
                app.push_screen(Menu("Add a bot", BOTS), self.run)
            case "pace", "":
                app.push_screen(Menu("The table's pace", PACES), self.run)
            case "correct", "":
                names = [view.name(seat.id) for seat in view.seats if not seat.out]
                entries = [(name, f"correct {name} ") for name in names]
                app.push_screen(Menu("Whose total?", entries), self.run)
            case "sheet", _:
                self._attempt(self._show_sheet())
            case "dice", "":
                self._attempt(self._show_dice())
            case "loadout", "" if view.dice_budget:
                self._attempt(self._show_dice(to_pick=True))
            case "help", _:
                app.push_screen(Help(view))
            case "quit", _:
                app.exit()
            case "leave", "" if view.in_play and view.my_seats:
                forfeit = " ".join(wager_lines(view))
                app.push_screen(Menu("Give up this game?", LEAVING, forfeit), self.run)
            case "leave", _:
                self._attempt(self._leave())
            case _:
                self._attempt(orders.obey(line), word)

    async def _leave(self) -> None:
        await self.client.leave()
        self.screen.post_message(TableLeft())

    async def _show_sheet(self) -> None:
        grids = sheet_grids(await self.client.sheet(), self.screen.size.width)
        self._show(Page("Score sheet", grids, wide=True))

    async def _show_dice(self, to_pick: bool = False) -> None:
        view = self.scene.view
        catalogue = await dice_on_offer(self.client, view)
        charms = await self.client.charms() if view.house_rules.get("charms") else ()
        if to_pick and seats_to_pick_for(view):
            self._show(LoadoutForm(self.client, view, catalogue, charms))
        else:
            parts = loadout_lines(view), catalogue_lines(catalogue), charm_lines(charms)
            self._show(Page("Loaded dice", ["\n".join(lines) for lines in parts if lines]))

    def _show(self, dialog: Screen[None]) -> None:
        if self.screen.is_active:  # not twice, for a key that was pressed twice
            self.screen.app.push_screen(dialog)

    def _answered(self, question: WouldEnd, yes: str | None) -> None:
        if yes:
            self._attempt(question.go_on())

    def _attempt(self, work: Awaitable[object], word: str = "") -> None:
        log = self.screen.query_one(Log)

        async def report() -> None:
            try:
                if isinstance(lines := await work, list):
                    for line in lines:
                        log.add(line)
            except WouldEnd as question:
                self.scene.entered = False
                if self.screen.is_active:
                    asking = Menu("End the game?", ENDING, str(question))
                    self.screen.app.push_screen(asking, partial(self._answered, question))
            except (Refusal, ClientError) as refusal:
                self.scene.entered = False
                stale = isinstance(refusal, Refused) and refusal.code == "stale"
                if not (stale and word in _PRESSED_TWICE):
                    log.add(str(refusal), "refusal")

        self.screen.run_worker(report())
