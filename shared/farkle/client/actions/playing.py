"""Moves, talk, and questions about the game.

A move's `step` is that of the state on which you decided; by default, the latest. With
`ask_first`, a move that would end the game is refused as `would_end`.
"""

from collections.abc import Iterable

from pydantic import ConfigDict, JsonValue

from farkle.client.actions.sender import Sender
from farkle.client.errors import Refused
from farkle.protocol import commands
from farkle.protocol.analysis import Advice, Position
from farkle.protocol.chat import ChatLine
from farkle.protocol.commands import Cheer
from farkle.protocol.frames import Move
from farkle.protocol.messages import Advised, Tale, Update
from farkle.protocol.sheet import ScoreSheet
from farkle.rules.dice import DiceLike, as_dice


class _AnyMove(Move):
    model_config = ConfigDict(extra="allow")


class Playing(Sender):
    async def move(self, name: str, /, *, step: int | None = None, **fields: JsonValue) -> Update:
        """Any game's move, by its `type`: `move("hold")`."""
        return await self._do(_AnyMove, type=name, step=self._step(step), **fields)

    async def roll(
        self,
        keep: DiceLike = (),
        *,
        piggyback: bool = False,
        seat: str | None = None,
        step: int | None = None,
        faces: DiceLike | None = None,
        places: Iterable[int] | None = None,
        ask_first: bool = False,
    ) -> Update:
        """`faces` are what real dice showed. `places` says which of `turn.dice` to keep, from 0."""
        return await self._do(
            commands.Roll,
            keep=list(as_dice(keep)) or None,
            piggyback=piggyback or None,
            seat=seat,
            faces=None if faces is None else list(as_dice(faces)),
            places=list(places or ()) or None,
            ask_first=ask_first or None,
            step=self._step(step),
        )

    async def bank(
        self,
        keep: DiceLike,
        *,
        step: int | None = None,
        seat: str | None = None,
        places: Iterable[int] | None = None,
        ask_first: bool = False,
    ) -> Update:
        return await self._do(
            commands.Bank,
            keep=list(as_dice(keep)),
            seat=seat,
            places=list(places or ()) or None,
            ask_first=ask_first or None,
            step=self._step(step),
        )

    async def use_charm(
        self,
        keep: DiceLike = (),
        *,
        places: Iterable[int] | None = None,
        seat: str | None = None,
        step: int | None = None,
    ) -> Update:
        """`places` are the dice to throw again or turn. One that adds to a bank takes `keep`."""
        return await self._do(
            commands.UseCharm,
            keep=list(as_dice(keep)) or None,
            places=list(places or ()) or None,
            seat=seat,
            step=self._step(step),
        )

    async def give_up(self, *, seat: str | None = None, step: int | None = None) -> Update:
        """Lets a throw with nothing to keep be a farkle, and spares the charm."""
        return await self._do(commands.GiveUp, seat=seat, step=self._step(step))

    async def score(
        self,
        points: int,
        *,
        seat: str | None = None,
        ask_first: bool = False,
        step: int | None = None,
    ) -> Update:
        """Enters a whole turn of real dice. 0 is a farkle."""
        return await self._do(
            commands.Score,
            points=points,
            seat=seat,
            ask_first=ask_first or None,
            step=self._step(step),
        )

    async def undo(self, *, step: int | None = None) -> Update:
        """Takes back the move that `state.undo` names."""
        return await self._do(commands.Undo, step=self._step(step))

    async def chat(self, text: str) -> Update:
        return await self._do(commands.Chat, text=text)

    async def toast(self, cheer: Cheer) -> Update:
        return await self._do(commands.Toast, cheer=cheer)

    async def wager(self, coins: int) -> Update:
        """Offers coins on the next game of two, or matches the other's offer. 0 calls it off."""
        return await self._do(commands.SetWager, coins=coins)

    async def advise(self, position: Position | None = None) -> Advice:
        """By default, on the table's present position."""
        step = None if position else self.state.step
        return (await self._ask(commands.Advise, Advised, position=position, step=step)).advice

    async def recall(self) -> Tale:
        """The moves of the table's game so far."""
        return await self._ask(commands.Recall, Tale, sheet=True)

    async def recall_chat(self) -> list[ChatLine]:
        """The latest of what was said while you had a place at the table, connected or not."""
        return (await self._ask(commands.Recall, Tale, chat=True)).chat or []

    async def sheet(self) -> ScoreSheet:
        """Every turn of the table's game by round, with the running totals."""
        if sheet := (await self.recall()).sheet:
            return sheet
        raise Refused("no_such_game", "This table has no score sheet just now.")
