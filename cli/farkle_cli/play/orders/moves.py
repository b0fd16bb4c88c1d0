"""Moves, with the server's dice or with real ones."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from farkle.rules import Dice, Refusal, as_dice
from farkle.rules.dice import as_plain_dice
from farkle.rules.places import Places, leftmost
from farkle.rules.typed_scores import read_score
from farkle_cli.play.dice import dice_count, faces
from farkle_cli.play.orders.base import AtTable, asking_first, order


class Moves(AtTable):
    @order("roll [FACES]", "throw, after keeping these dice or else the most points; short: r")
    async def roll(self, rest: str) -> None:
        keep, places = self._keep(rest)
        await self.client.roll(keep, places=places, step=self._step)

    @order("bank [FACES]", "keep these dice or else the most points, and bank; short: b")
    async def bank(self, rest: str) -> None:
        keep, places = self._keep(rest)
        bank = partial(self.client.bank, keep, places=places, step=self._step)
        if self.view.turn.typed:
            await self._enter("This bank", partial(bank, seat=self._seat))
        else:
            await bank()

    @order("charm [FACES]", "use your charm: on these dice, or to bank this keep for more")
    async def charm(self, rest: str) -> None:
        turn = self.view.turn
        effect = turn.charm.effect if turn.charm else None
        keep, places = self._keep(rest) if rest or effect == "bonus" else ((), None)
        if effect in ("rethrow", "turn"):
            if Counter(keep) - Counter(turn.dice):
                raise Refusal(f"{faces(keep)} is not among the dice on the table.")
            keep, places = (), (0,) if len(turn.dice) == 1 else places or leftmost(turn.dice, keep)
        elif effect != "bonus":
            keep, places = (), None
        await self.client.use_charm(keep, places=places, step=self._step)

    @order("forgo", "give up a throw with nothing to keep, and spare your charm")
    async def forgo(self, rest: str) -> None:
        await self.client.give_up(step=self._step)

    @order("take [FACES]", "piggyback: take over the turn just banked; FACES are of real dice")
    async def take(self, rest: str) -> None:
        if rest:
            await self._throw(as_dice(rest), (), piggyback=True)
        else:
            await self.client.roll(piggyback=True, step=self._step)

    @order("score POINTS", "real dice: enter a whole turn; the number alone will do")
    async def score(self, rest: str) -> None:
        worth, seat = read_score(rest), self._seat
        entry = f"{worth or 'A farkle'} for {self.view.name(seat or '')}"
        await self._enter(entry, partial(self.client.score, worth, seat=seat, step=self._step))

    @order("farkle", "real dice: the turn scored nothing; short: f")
    async def farkle(self, rest: str) -> None:
        await self.score("0")

    @order("threw FACES", "real dice: a throw, after the best keep that leaves so many dice")
    async def threw(self, rest: str) -> None:
        thrown, view = as_dice(rest), self.view
        if not thrown:
            raise Refusal("Say what the dice show, as in threw 155236.")
        fitting = [
            each for each in view.turn.options if view.throws_after(each.keep) == len(thrown)
        ]
        if view.turn.dice and view.scoring_for and not fitting:
            raise Refusal(f"No keep from {faces(view.turn.dice)} leaves {dice_count(len(thrown))}.")
        await self._throw(
            thrown, max(fitting, key=lambda each: each.points).keep if fitting else ()
        )

    @order("keep FACES threw FACES", "real dice: the same, after another keep")
    async def keep(self, rest: str) -> None:
        if not (parts := re.fullmatch(r"(.+?)\s*thr[eo]w(.+)", rest.lower())):
            raise Refusal("Say what was kept and then thrown, as in keep 15 threw 2346.")
        await self._throw(as_dice(parts[2]), self._keep(parts[1])[0])

    @order("undo", "take back the last move, where that can be done; short: u")
    async def undo(self, rest: str) -> None:
        await self.client.undo(step=self._step)

    @order("correct NAME TOTAL", "host, with real dice: set a total")
    async def correct(self, rest: str) -> None:
        name, _, typed = rest.rpartition(" ")
        if not name:
            raise Refusal("Give a name and a total, as in correct Ada 1850.")
        try:
            seat = self._person(name)
        except Refusal:  # in "Ada 1 850", the 1 belongs to the total
            name, _, thousands = name.rpartition(" ")
            if not (name and thousands.isdecimal()):
                raise
            seat, typed = self._person(name), f"{thousands} {typed}"
        total = read_score(typed)
        entry = f"A total of {total} for {self.view.name(seat)}"
        await self._enter(entry, partial(self.client.correct, seat, total, step=self._step))

    @order("mend NAME ROUND POINTS", "host, with real dice: change a typed turn; 0 is a farkle")
    async def mend(self, rest: str) -> None:
        if not (parts := re.fullmatch(r"(.+)\s(\d{1,6})\s+(\S+)", rest)):
            raise Refusal("Give a name, the round on the sheet and points, as in mend Ada 3 300.")
        seat, number = self._person(parts[1]), int(parts[2])
        worth = 0 if parts[3].lower() in ("f", "farkle") else read_score(parts[3])
        name, sheet = self.view.name(seat), await self.client.sheet()
        entries = (
            entry for each in sheet.rounds if each.number == number for entry in each.entries
        )
        turn = next((entry.turn for entry in entries if entry.seat == seat and entry.turn), None)
        if turn is None:
            raise Refusal(f"{name} has no typed turn in round {number}. Type sheet to see them.")
        mend = partial(self.client.mend, seat, turn, worth, step=self._step)
        await self._enter(f"{worth or 'A farkle'} for {name} in round {number}", mend)

    @order("skip", "host: stop waiting for whoever is away; with real dice, pass over the turn")
    async def skip(self, rest: str) -> None:
        if seat := self._seat:
            entry = f"Passing over {self.view.name(seat)}"
            await self._enter(entry, partial(self.client.skip, seat))
        else:
            await self.client.skip()

    @property
    def _step(self) -> int:
        return self.view.state.step

    @property
    def _seat(self) -> str | None:
        return seat.id if (seat := self.view.scoring_for) else None

    async def _throw(self, thrown: Dice, keep: Dice, piggyback: bool = False) -> None:
        roll = partial(self.client.roll, keep, faces=thrown, piggyback=piggyback, step=self._step)
        await self._enter(f"The throw {faces(thrown)}", partial(roll, seat=self._seat))

    async def _enter(self, entry: str, send: Callable[..., Awaitable[object]]) -> None:
        if not self.view.state.real_dice:
            raise Refusal("Here the server throws the dice. The host can type real on.")
        await asking_first(entry, send)

    def _keep(self, typed: str) -> tuple[Dice, Places | None]:
        """Reads faces, or places counted from 1, as "at 2 5"."""
        turn, best = self.view.turn, self.view.best
        if not typed.lower().startswith("at"):
            return best.keep if best and not typed else as_dice(typed), None
        places = tuple(place - 1 for place in as_plain_dice(typed[2:]))
        if not turn.dice:
            raise Refusal("Throw the dice first: there is nothing to keep yet.")
        if not places or len(set(places)) < len(places) or max(places) >= len(turn.dice):
            raise Refusal(f"After at, name each die once by its place, 1 to {len(turn.dice)}.")
        return tuple(turn.dice[place] for place in places), places if turn.kinds else None
