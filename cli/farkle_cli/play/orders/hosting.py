"""The host's orders for the game, its rules and the table's settings."""

from farkle.rules import Refusal, as_dice
from farkle.rules.card import with_lines
from farkle.rules.typed_scores import read_score
from farkle_cli.play.orders.base import AtTable, order
from farkle_cli.play.typed import BOT_LEVELS, game_named, one_of, switch
from farkle_cli.typed_rules import read_rules


class Hosting(AtTable):
    @order("start", "host: start the game, or a rematch")
    async def start(self, rest: str) -> None:
        await self.client.start()

    @order("bot [LEVEL]", "host: seat a novice, steady or master bot")
    async def bot(self, rest: str) -> None:
        await self.client.add_bot(one_of(rest or "steady", BOT_LEVELS))

    @order("game PRESET", "host: change the game, to a preset or to ten turns")
    async def game(self, rest: str) -> None:
        await self.client.configure(*game_named(rest))

    @order("rule NAME=VALUE", "host: set a house rule")
    async def rule(self, rest: str) -> None:
        await self.client.configure(rules=read_rules([rest]))

    @order("line DICE=POINTS", "host: set one line of the scoring card, as in line 111=1100")
    async def line(self, rest: str) -> None:
        dice, _, worth = rest.rpartition("=" if "=" in rest else " ")
        if not as_dice(dice):
            raise Refusal("Write a line like 111=1100. At 0 it is taken away.")
        if not self.view.rules:
            raise Refusal("This game has no scoring card.")
        changed = with_lines(self.view.rules, {as_dice(dice): read_score(worth)})
        await self.client.configure(rules={"lines": changed.lines})

    @order("title [TEXT]", "host: give the house rules a name")
    async def title(self, rest: str) -> None:
        await self.client.configure(rules_name=rest)

    @order("note [TEXT]", "host: write down what the players enforce themselves")
    async def note(self, rest: str) -> None:
        await self.client.configure(rules_note=rest)

    @order("real on|off", "host: let throws and turns of real dice be typed in")
    async def real(self, rest: str) -> None:
        await self.client.configure(real_dice=switch(rest.lower().removeprefix("dice")))

    @order("hints on|off", "host: allow hints")
    async def hints(self, rest: str) -> None:
        await self.client.configure(hints=switch(rest))

    @order("listed on|off", "host: list the table at the front door")
    async def listed(self, rest: str) -> None:
        await self.client.configure(listed=switch(rest))

    @order("grows on|off", "host: draw up a chair for whoever finds no free seat")
    async def grows(self, rest: str) -> None:
        await self.client.configure(grows=switch(rest))

    @order("locked on|off", "host: let nobody new join or watch")
    async def locked(self, rest: str) -> None:
        await self.client.configure(locked=switch(rest))

    @order("patient on|off", "host: make it a slow game, or end that")
    async def patient(self, rest: str) -> None:
        await self.client.configure(patient=switch(rest))

    @order("pause", "host: stop the game and its clocks")
    async def pause(self, rest: str) -> None:
        await self.client.pause()

    @order("resume", "host: go on")
    async def resume(self, rest: str) -> None:
        await self.client.pause(False)
