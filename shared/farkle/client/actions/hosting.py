"""The host's powers."""

from collections.abc import Iterable, Mapping
from typing import Literal

from farkle.client.actions.sender import Sender, as_list
from farkle.client.session import new_entropy
from farkle.protocol import commands
from farkle.protocol.commands import BotLevel
from farkle.protocol.messages import Update
from farkle.protocol.state import FarkleState
from farkle.rules.ruleset import RuleValue


class Hosting(Sender):
    async def configure(
        self,
        preset: str | None = None,
        rules: Mapping[str, RuleValue] | None = None,
        *,
        hints: bool | None = None,
        listed: bool | None = None,
        grows: bool | None = None,
        locked: bool | None = None,
        patient: bool | None = None,
        real_dice: bool | None = None,
        rules_name: str | None = None,
        rules_note: str | None = None,
    ) -> Update:
        changes = dict(rules) if rules else None
        return await self._do(
            commands.Configure,
            preset=preset,
            rules=changes,
            hints=hints,
            listed=listed,
            grows=grows,
            locked=locked,
            patient=patient,
            real_dice=real_dice,
            rules_name=rules_name,
            rules_note=rules_note,
        )

    async def choose_pace(self, pace: Literal["slow", "easy"] | int) -> Update:
        """Over days, at ease, or with so many seconds a move. A clock is set between games."""
        if pace == "slow":
            return await self.configure(patient=True)
        clock = 0 if pace == "easy" else pace
        rules = self.state.rules if isinstance(self.state, FarkleState) else None
        is_set = (rules or {}).get("turn_clock", 0) == clock
        return await self.configure(rules=None if is_set else {"turn_clock": clock}, patient=False)

    async def add_bot(
        self, level: BotLevel = "steady", *, loadout: Iterable[str] | None = None
    ) -> Update:
        dice = None if loadout is None else as_list(loadout)
        return await self._do(commands.AddBot, level=level, loadout=dice)

    async def arrange(self, seats: Iterable[str]) -> Update:
        """Puts every seat in order, between games."""
        return await self._do(commands.Arrange, seats=as_list(seats))

    async def correct(
        self, seat: str, score: int, *, ask_first: bool = False, step: int | None = None
    ) -> Update:
        """Sets a total, at a table with real dice."""
        return await self._do(
            commands.Correct,
            seat=seat,
            score=score,
            ask_first=ask_first or None,
            step=self._step(step),
        )

    async def mend(
        self, seat: str, turn: int, points: int, *, ask_first: bool = False, step: int | None = None
    ) -> Update:
        """Changes an earlier typed turn. `turn` is that of its entry on the `sheet`."""
        return await self._do(
            commands.Mend,
            seat=seat,
            turn=turn,
            points=points,
            ask_first=ask_first or None,
            step=self._step(step),
        )

    async def start(self) -> Update:
        return await self._do(commands.Start, entropy=new_entropy())

    async def remove(
        self,
        seat: str | None = None,
        *,
        watcher: str | None = None,
        ban: bool | None = None,
        ask_first: bool = False,
    ) -> Update:
        return await self._do(
            commands.Remove, seat=seat, watcher=watcher, ban=ban, ask_first=ask_first or None
        )

    async def pause(self, paused: bool = True) -> Update:
        return await self._do(commands.Pause, paused=paused)

    async def skip(self, seat: str | None = None, *, ask_first: bool = False) -> Update:
        """With real dice, passes over the turn of this `seat`, even if its person is here."""
        return await self._do(commands.Skip, seat=seat, ask_first=ask_first or None)

    async def draw_chair(self, player: str, when: Literal["now", "next"] = "now") -> Update:
        return await self._do(commands.DrawChair, player=player, when=when)

    async def refuse_claim(self, player: str) -> Update:
        return await self._do(commands.RefuseClaim, player=player)

    async def give_seat(self, seat: str, player: str) -> Update:
        return await self._do(commands.GiveSeat, seat=seat, player=player)
