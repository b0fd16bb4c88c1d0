"""Talk, and who sits where."""

from functools import partial

from farkle.rules import Refusal
from farkle_cli.play.orders.base import WATCHER, AtTable, Lines, asking_first, order
from farkle_cli.play.typed import CHEERS, one_of


class People(AtTable):
    @order("say TEXT", "chat")
    async def say(self, rest: str) -> None:
        await self.client.chat(rest)

    @order("toast [CHEER]", "cheers, well thrown, bad luck, roll on, bank it or good game")
    async def toast(self, rest: str) -> None:
        await self.client.toast(one_of(rest or "cheers", CHEERS))

    @order(
        "seat [NAME]", "add a seat that is played from this terminal; the host may during a game"
    )
    async def seat(self, rest: str) -> None:
        await self.client.add_seat(rest or None, late=self.view.is_host)

    @order("sit", "take a free seat instead of watching")
    async def sit(self, rest: str) -> None:
        await self.client.join(rest or self.visit.name, self.client.room)

    @order("back", "take your seat back from the house")
    async def back(self, rest: str) -> None:
        await self.client.take_back()

    @order("claim NAME", "as a watcher, say that you are this player")
    async def claim(self, rest: str) -> None:
        name = self.view.name(self._person(rest)) if rest else self.visit.name
        await self.client.watch(name, self.client.room, claim=True)

    @order("arrange NAME, NAME", "host: put these seats first, in this order")
    async def arrange(self, rest: str) -> Lines:
        view = self.view
        is_one_name = rest.casefold() in (view.name(seat.id).casefold() for seat in view.seats)
        names = rest.split(",") if "," in rest or is_one_name or not rest else rest.split()
        first = [self._person(name) for name in names]
        if len(set(first)) < len(first):
            raise Refusal("Name each seat once.")
        await self.client.arrange([*first, *(s.id for s in view.seats if s.id not in first)])
        if view.rules and view.rules.opening_die and view.rules.seating == "ranked":
            return ["The opening die will order the seats anew, unless rule seating=as_seated."]
        return []

    @order("chair NAME", "host: seat a watcher at once")
    async def chair(self, rest: str) -> None:
        await self.client.draw_chair(self._person(rest), "now")

    @order("next NAME", "host: seat a watcher for the next game")
    async def next(self, rest: str) -> None:
        await self.client.draw_chair(self._person(rest), "next")

    @order("give SEAT to NAME", "host: hand an absent player's seat to someone")
    async def give(self, rest: str) -> None:
        seat, _, heir = rest.partition(" to ")
        await self.client.give_seat(self._person(seat), self._person(heir))

    @order("refuse NAME", "host: say no to a watcher who claims a seat")
    async def refuse(self, rest: str) -> None:
        await self.client.refuse_claim(self._person(rest))

    @order("confirm", "host: give a seat to the watcher who claims it")
    async def confirm(self, rest: str) -> None:
        claims = [(each.claims or "", each.id) for each in self.view.claimants]
        if len(claims) != 1:
            raise Refusal("Use give SEAT to NAME." if claims else "Nobody has claimed a seat.")
        await self.client.give_seat(*claims[0])

    @order("remove NAME", "send away a seat that you added or, as host, anyone")
    async def remove(self, rest: str) -> None:
        await self._send_away(rest, ban=False)

    @order("ban NAME", "host: send someone away, and keep them out")
    async def ban(self, rest: str) -> None:
        await self._send_away(rest, ban=True)

    async def _send_away(self, typed: str, ban: bool) -> None:
        found = self._find(typed)
        if found.startswith(WATCHER):
            await self.client.remove(watcher=found.removeprefix(WATCHER), ban=ban)
        else:
            entry = f"Removing {self.view.name(found)}"
            await asking_first(entry, partial(self.client.remove, found, ban=ban))
