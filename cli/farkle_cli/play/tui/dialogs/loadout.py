"""The form on which a seat's loaded dice are picked."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Label, Select, Static

from farkle.client import Client, ClientError
from farkle.protocol.state import SeatState
from farkle.rules.catalogue import CatalogueDie
from farkle.rules.charms.catalogue import CatalogueCharm
from farkle.rules.weights import show_weights
from farkle.text import tidy
from farkle_cli.play.dice import kind_name
from farkle_cli.play.loadouts import best_dice
from farkle_cli.play.view import View
from farkle_cli.play.words.loadouts import loadout_lines, worth_words


def seats_to_pick_for(view: View) -> list[SeatState]:
    bots = [seat for seat in view.seats if seat.bot and view.is_host]
    return [] if view.in_play else [*view.my_seats, *bots]


class LoadoutForm(ModalScreen[None]):
    AUTO_FOCUS = ".die"
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss"), ("ctrl+s", "submit")]

    def __init__(
        self,
        client: Client,
        view: View,
        catalogue: Sequence[CatalogueDie],
        charms: Sequence[CatalogueCharm],
    ) -> None:
        super().__init__()
        self.client, self.view = client, view
        self.catalogue = {die.id: die for die in catalogue}
        self.charms = {each.id: each for each in charms}
        self.seats = {seat.id: seat for seat in seats_to_pick_for(view)}
        self.seat = next(iter(self.seats))
        self.rated: list[str] = []

    def compose(self) -> ComposeResult:
        dice = [
            (Text(f"{kind_name(id):<14}{show_weights(die.die):<20}costs {die.price:>3}"), id)
            for id, die in self.catalogue.items()
        ]
        brought = {kind for seat in self.seats.values() for kind in seat.loadout or ()}
        dice += [(Text(tidy(kind)), kind) for kind in sorted(brought - self.catalogue.keys())]
        with VerticalScroll(classes="dialog", can_focus=False) as form:
            form.border_title = "Pick your dice"
            form.border_subtitle = "Tab moves, Ctrl-S takes them, Esc cancels"
            seats = [(Text(self.view.name(seat)), seat) for seat in self.seats]
            with Horizontal(classes="row"):
                yield Label("For")
                yield Select(seats, value=self.seat, allow_blank=False, compact=True, id="seat")
            for place, kind in enumerate(self.seats[self.seat].loadout or (), 1):
                with Horizontal(classes="row"):
                    yield Label(f"Die {place}")
                    yield Select(dice, value=kind, allow_blank=False, compact=True, classes="die")
            with Horizontal(classes="row") as row:
                row.display = bool(self.charms)
                yield Label("Charm")
                charms = [
                    (Text(f"{kind_name(id):<34}costs {each.price:>3}"), id)
                    for id, each in self.charms.items()
                ]
                worn = self.seats[self.seat].charm or ""
                yield Select(
                    [(Text("None"), ""), *charms],
                    value=worn,
                    allow_blank=False,
                    compact=True,
                    id="charm",
                )
            yield Static(id="price", classes="columns", markup=False)
            yield Static(id="worth", markup=False)
            yield Static(classes="refusal", markup=False)
            with Horizontal(classes="row"):
                yield Button("Take these dice", id="take", compact=True)
                yield Button("Find the best", id="best", compact=True)
            yield Static("\n".join(loadout_lines(self.view)), classes="columns", markup=False)

    @property
    def chosen(self) -> list[str]:
        return [str(field.value) for field in self.query(".die").results(Select)]

    @property
    def charm(self) -> CatalogueCharm | None:
        return self.charms.get(str(self.query_one("#charm", Select).value))

    def choose(self, kinds: Sequence[str]) -> None:
        for field, kind in zip(self.query(".die").results(Select), kinds, strict=False):
            field.value = kind

    def on_select_changed(self, changed: Select.Changed) -> None:
        if changed.select.id == "seat" and changed.value != self.seat:
            self.seat = str(changed.value)
            self.choose(self.seats[self.seat].loadout or ())
            self.query_one("#charm", Select).value = self.seats[self.seat].charm or ""
        dice, charm = self.chosen, self.charm
        if any(field.is_blank() for field in self.query(".die").results(Select)):
            return
        about = f"{tidy(charm.about)}\n" if charm else ""
        self.write("#price", about + self.price_words(dice, charm))
        if dice != self.rated:
            self.rated = dice
            self.write(".refusal", "")
            self.write("#worth", "…")
            self.run_worker(self.rate(), group="worth", exclusive=True)

    def price_words(self, dice: list[str], charm: CatalogueCharm | None) -> str:
        if self.view.house_rules.get("own_dice"):
            return "At this table, nothing has a price."
        price = sum(self.catalogue[kind].price for kind in dice) + (charm.price if charm else 0)
        over = ", which is too much" if price > self.view.dice_budget else ""
        return f"They cost {price} of {self.view.dice_budget}{over}."

    def write(self, panel: str, words: str) -> None:
        """An answer may come while the form is closing, when its panels have already gone."""
        for each in self.query(panel).results(Static):
            each.update(words)

    async def rate(self) -> None:
        game = self.view.state.preset, self.view.house_rules
        try:
            worth = await self.client.loadout_worth(self.rated, *game)
            self.write("#worth", worth_words(worth, bool(self.view.house_rules.get("charms"))))
        except ClientError as error:
            self.write("#worth", str(error))

    @on(Button.Pressed, "#best")
    def find_best(self) -> None:
        self.run_worker(self.take_best(), group="best", exclusive=True)

    async def take_best(self) -> None:
        self.write(".refusal", "Looking for the best dice…")
        try:
            best = await best_dice(self.client, self.view, self.charm.price if self.charm else 0)
            self.write(".refusal", "")
            self.choose(best)
        except ClientError as error:
            self.write(".refusal", str(error))

    @on(Button.Pressed, "#take")
    def action_submit(self) -> None:
        self.run_worker(self.apply(), exclusive=True)

    async def apply(self) -> None:
        try:
            await self.client.set_loadout(
                self.chosen, self.seat, charm=self.charm.id if self.charm else None
            )
        except ClientError as refusal:
            self.write(".refusal", str(refusal))
        else:
            if self.is_active:
                self.dismiss()
