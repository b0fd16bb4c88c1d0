"""Orders about the dice themselves: how many, and which loaded ones."""

import re
from contextlib import suppress

from farkle.client import ClientError
from farkle.protocol.state import SeatState
from farkle.rules import Refusal
from farkle.rules.dice import PLAIN
from farkle_cli.play.loadouts import best_dice, dice_on_offer
from farkle_cli.play.orders.base import AtTable, Lines, order
from farkle_cli.play.words.charms import charm_lines
from farkle_cli.play.words.loadouts import catalogue_lines, loadout_lines, worth_words
from farkle_cli.typed_dice import read_kinds
from farkle_cli.typed_rules import read_rules


class Loadouts(AtTable):
    @order("dice [NUMBER]", "list the loaded dice; host, with a number: how many dice to throw")
    async def dice(self, rest: str) -> Lines:
        if not rest:
            return catalogue_lines(await dice_on_offer(self.client, self.view))
        await self.client.configure(rules=read_rules([f"dice={rest}"]))
        return []

    @order(
        "loadout [DICE] [for NAME]",
        "show everyone's dice, or pick some, as in loadout lantern, 2 candle; or loadout best",
    )
    async def loadout(self, rest: str) -> Lines:
        view, client = self.view, self.client
        if not view.dice_budget:
            raise Refusal("This table has plain dice. The host can type rule dice_budget=100.")
        if not rest:
            return loadout_lines(view)
        # Before an equals sign, "for" is part of a die's name.
        typed, *name = re.split(r"(?i)\s+for\s+(?!.*=)", rest, maxsplit=1)
        seat, game = self._person(name[0]) if name else None, (view.state.preset, view.house_rules)
        charm = self._seat_to_equip(seat).charm
        if typed.lower() == "best":
            spent = sum(each.price for each in await client.charms() if each.id == charm)
            dice = await best_dice(client, view, spent)
        else:
            dice = read_kinds(typed, await dice_on_offer(client, view))
            dice += (PLAIN.id,) * ((view.rules.dice if view.rules else 6) - len(dice))
        await client.set_loadout(dice, seat, charm=charm)
        with suppress(ClientError):  # the dice are picked, even if the solver is busy
            return [worth_words(await client.loadout_worth(dice, *game), bool(charm))]
        return []

    @order(
        "wear [CHARM] [for NAME]", "list the charms, or pick one, as in wear clay cat; or wear none"
    )
    async def wear(self, rest: str) -> Lines:
        if not rest:
            return charm_lines(await self.client.charms())
        typed, *name = re.split(r"(?i)\s+for\s+", rest, maxsplit=1)
        seat = self._seat_to_equip(self._person(name[0]) if name else None)
        if not (seat.loadout and self.view.house_rules.get("charms")):
            raise Refusal("The host can allow charms with the rules dice_budget=100 and charms=on.")
        charm = None if typed.lower() in ("none", "nothing", "off") else typed
        await self.client.set_loadout(seat.loadout, seat.id, charm=charm)
        return []

    def _seat_to_equip(self, named: str | None) -> SeatState:
        seats = (
            (each for each in self.view.seats if each.id == named) if named else self.view.my_seats
        )
        if seat := next(iter(seats), None):
            return seat
        raise Refusal("You can pick dice only for a seat of your own.")
