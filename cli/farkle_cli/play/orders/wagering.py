"""Play money on a game of two."""

from farkle.rules import Refusal
from farkle_cli.play.orders.base import AtTable, Lines, order
from farkle_cli.play.words.wagers import coins


class Wagering(AtTable):
    @order("wager [COINS|off]", "show your purse, put coins on a game of two, or call that off")
    async def wager(self, rest: str) -> Lines:
        amount = rest.lower().removesuffix("coins").removesuffix("coin").strip()
        if amount == "off":
            await self.client.wager(0)
        elif amount.isdecimal():
            await self.client.wager(int(amount))
        elif rest:
            raise Refusal(f"Give a number of coins, or off, not {rest!r}.")
        return [f"Your purse has {coins((await self.client.road()).purse)} of play money."]
