"""The public face: one player's connection, their table, and ways to wait for it."""

import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from datetime import date
from typing import Self
from urllib.error import HTTPError
from urllib.parse import quote

from farkle.client.actions import Actions
from farkle.client.actions.sender import as_list
from farkle.client.address import DEFAULT_SERVER, Address
from farkle.client.club_files import ClubFiles, club_route
from farkle.client.connection import Connection
from farkle.client.errors import BadLink, Refused, Unreachable
from farkle.client.session import News, Session
from farkle.client.web import ask, fetch
from farkle.protocol.club_views import ClubView
from farkle.protocol.clubs import ClubAnswer
from farkle.protocol.commands import Lift
from farkle.protocol.daily import Daily
from farkle.protocol.dice import BestQuestion, DiceCatalogue, LoadoutWorth, WorthQuestion
from farkle.protocol.frames import Command
from farkle.protocol.http import Done, Listing, ServerInfo, TablePreview, Tables
from farkle.protocol.messages import Advised, Tale, Update
from farkle.protocol.players import DrillAnswer, Me, MyTable
from farkle.protocol.puzzles import Puzzle
from farkle.protocol.road import Regulars, RoadView
from farkle.protocol.rulebook import Rulebook, RulesQuestion
from farkle.protocol.state import FarkleState, SeatState, State, TurnState
from farkle.rules.catalogue import CatalogueDie
from farkle.rules.charms.catalogue import CatalogueCharm
from farkle.rules.dice import DiceLike, as_dice
from farkle.rules.ruleset import RuleValue
from farkle.text import room_code


class Client(Actions, ClubFiles):
    """Use it with `async with`. Closing keeps the seat, to which `token` returns; `leave` doesn't.

    A token returns to the link's table. With no table in the link it returns to the player's
    latest, unless `resume` is false.
    """

    def __init__(
        self, link: str | Address = DEFAULT_SERVER, *, token: str | None = None, resume: bool = True
    ) -> None:
        self.address = Address.parse(link) if isinstance(link, str) else link
        self._session = Session(token, self.address.room or (None if resume else ""))
        self._connection = Connection(self.address, self._session)

    async def __aenter__(self) -> Self:
        await self._connection.open()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._connection.close()

    @property
    def player(self) -> str:
        return self._session.player

    @property
    def token(self) -> str | None:
        return self._session.token

    @property
    def online(self) -> bool:
        return self._session.online

    @property
    def room(self) -> str | None:
        return self._session.room

    @property
    def state(self) -> State:
        """The table as last heard of. Raises `TableLost` when at none."""
        self._connection.check_table()
        assert self._session.state
        return self._session.state

    @property
    def now(self) -> float:
        """The server's clock, in the Unix milliseconds of deadlines and countdowns."""
        return time.time() * 1000 + self._connection.clock_offset

    @property
    def my_turn(self) -> bool:
        return seat_to_move(self.state, self.player) is not None

    async def send(self, command: Command) -> Update | Advised | Tale | ClubAnswer:
        """Sends any command until it is answered, however long the server is away."""
        return await self._connection.request(command)

    def lift(self, places: Iterable[int]) -> None:
        """Shows the table which of `turn.dice`, counted from 0, you are picking up."""
        if state := self._session.state:
            self._connection.tell(Lift(dice=sorted(places), step=state.step))

    def news(self) -> AsyncIterator[News]:
        """All that happens, in order, for one reader. One who lags far behind loses the oldest."""
        return self._connection.news()

    async def until(self, condition: Callable[[State], object]) -> State:
        """Waits for the table to meet a condition."""
        await self._connection.until(lambda: bool(condition(self.state)))
        return self.state

    async def turns(self) -> AsyncIterator[TurnState]:
        """Yields whenever a move is yours, until the game in play (or else the next) is won.

        In any game but Farkle the turn is empty: read `state`. High Roll has no end.
        """
        earlier = _finished_game(self.state)
        answered: State | None = None

        def is_won(state: State) -> bool:
            return _finished_game(state) not in (None, earlier)

        def is_due(state: State) -> bool:
            return is_won(state) or (state is not answered and self.my_turn)

        while not is_won(answered := await self.until(is_due)):
            if isinstance(answered, FarkleState):
                yield answered.turn
            else:
                yield TurnState(dice=(), aside=(), points=0, options=[])

    async def info(self) -> ServerInfo:
        return await fetch(self.address, "info", ServerInfo)

    async def tables(self) -> list[Listing]:
        """The tables whose hosts have listed them."""
        return (await fetch(self.address, "tables", Tables)).tables

    async def preview(self, room: str | None = None) -> TablePreview:
        """What a newcomer would find at a table. Raises `Refused` if there is none."""
        try:
            return await fetch(self.address, f"tables/{self._table(room)}", TablePreview)
        except Unreachable as error:
            if isinstance(error.__cause__, HTTPError) and error.__cause__.code == 404:
                raise Refused("no_such_room", "There is no table with this code.") from None
            raise

    async def rulebook(self, preset: str, rules: Mapping[str, RuleValue] | None = None) -> Rulebook:
        """What these house rules come to, with their scoring card."""
        question = RulesQuestion(preset=preset, rules=dict(rules or {}))
        return await ask(self.address, "rules", Rulebook, question)

    async def dice(self) -> tuple[CatalogueDie, ...]:
        """The loaded dice that can be picked."""
        return (await ask(self.address, "dice", DiceCatalogue)).dice

    async def charms(self) -> tuple[CatalogueCharm, ...]:
        return (await ask(self.address, "dice", DiceCatalogue)).charms

    async def loadout_worth(
        self,
        dice: Iterable[str],
        preset: str = "loaded",
        rules: Mapping[str, RuleValue] | None = None,
    ) -> LoadoutWorth:
        question = WorthQuestion(dice=tuple(as_list(dice)), preset=preset, rules=dict(rules or {}))
        return await ask(self.address, "dice/worth", LoadoutWorth, question)

    async def best_loadout(
        self,
        preset: str = "loaded",
        rules: Mapping[str, RuleValue] | None = None,
        budget: int | None = None,
        owned: dict[str, int] | None = None,
    ) -> LoadoutWorth:
        """Within `budget`, or else these rules' `dice_budget`; from the `owned` dice, or any."""
        question = BestQuestion(preset=preset, rules=dict(rules or {}), budget=budget, owned=owned)
        return await ask(self.address, "dice/best", LoadoutWorth, question)

    async def own_dice(self) -> list[str]:
        """Those that your profile keeps, each as "Lucky=10:1:1:1:1:1"."""
        return (await ask(self.address, "me?games=0", Me, token=self.token)).own_dice or []

    async def regulars(self) -> Regulars:
        """The taverns and their regulars, in the order of the road."""
        return await ask(self.address, "regulars", Regulars)

    async def daily(self, day: date | str | None = None) -> Daily:
        """Your result of a day beside best play's and your clubs', and your streak."""
        route = f"daily/{quote(str(day or date.today()), safe='')}"
        return await ask(self.address, route, Daily, token=self.token)

    async def puzzle(self) -> Puzzle:
        """Your next one. It stays the same until it is answered."""
        at = (await ask(self.address, "me?games=0", Me, token=self.token)).puzzles
        return await ask(self.address, f"puzzles/{at.level}/{at.number}", Puzzle)

    async def answer_puzzle(self, puzzle: Puzzle, keep: DiceLike, then: str) -> bool:
        """Whether to `keep` these faces and `then` "roll" or "bank" is the solution."""
        best = (puzzle.advice.moves or ())[0]
        answer = DrillAnswer(solved=(tuple(sorted(as_dice(keep))), then) == (best.keep, best.then))
        await ask(self.address, f"me/puzzles/{puzzle.number}", Done, answer, self.token)
        return answer.solved

    async def road(self) -> RoadView:
        """Your purse, your dice, and whom you have beaten."""
        return await ask(self.address, "road", RoadView, token=self.token)

    async def my_tables(self) -> list[MyTable]:
        """Your open tables. Those that wait for you come first."""
        return (await ask(self.address, "me?games=0", Me, token=self.token)).tables

    async def club(self, club: str) -> ClubView:
        """Its members, their standings and its open tables. `club` is its link or the key in it."""
        return await ask(self.address, club_route(club), ClubView)

    def _table(self, room: str | None) -> str:
        if code := (self.address.room if room is None else room_code(room)):
            return code
        raise BadLink("Give an invitation link, or a table's code of six letters and digits.")


def seat_to_move(state: State, player: str) -> SeatState | None:
    """The first of a player's seats that the table is waiting for, unless it is paused."""
    if state.paused:
        return None
    mine = {seat.id: seat for seat in state.players if seat.owner == player}
    return next((mine[seat] for seat in state.waiting_for if seat in mine), None)


def _finished_game(state: State) -> str | None:
    return state.game if state.phase == "finished" else None
