"""Orders for a table's pace, and for a game that is played over days."""

from farkle.rules import Refusal
from farkle_cli.play.orders.base import AtTable, Lines, order
from farkle_cli.play.typed import one_of
from farkle_cli.play.words.missed import missed_lines


class Slow(AtTable):
    @order("pace slow|easy|SECONDS", "host: play over days, at ease, or on a clock of 15, 30 or 60")
    async def pace(self, rest: str) -> None:
        match one_of(rest, ("slow", "easy", "15", "30", "60")):
            case "slow":
                await self.client.choose_pace("slow")
            case "easy":
                await self.client.choose_pace("easy")
            case seconds:
                await self.client.choose_pace(int(seconds))

    @order("missed", "what has happened, and what was said, since your last turn")
    async def missed(self, rest: str) -> Lines:
        moves, chat = (await self.client.recall()).moves, await self.client.recall_chat()
        return missed_lines(self.view, moves, chat) or ["You have missed nothing."]

    @order("nudge", "a line to send to whoever is to move")
    async def nudge(self, rest: str) -> Lines:
        if not (waiting := self.view.state.waiting_for):
            raise Refusal("The table is not waiting for anyone.")
        name = self.view.name(waiting[0])
        return [f"{name}, it's your turn at Farkle Tavern! {self.visit.invitation}"]

    @order("games", "your other tables that are waiting for you")
    async def games(self, rest: str) -> Lines:
        return [
            f"Your turn with {', '.join(table.rivals) or 'nobody else'}: farkle play {table.room}"
            for table in await self.client.my_tables()
            if table.your_turn and table.room != self.client.room
        ] or ["No other table is waiting for you."]
