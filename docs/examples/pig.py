"""Pig: throw one die as often as you dare. A 1 loses the turn's points, and 100 wins."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from farkle.games.kind import GameKind, Result, RuleChanges, Scene, Start, Step, Table
from farkle.protocol.commands import BotLevel, Roll
from farkle.protocol.frames import Move
from farkle.protocol.record import RecordedPlayer
from farkle.protocol.state import TableState
from farkle.rules import BadRules, TooFewPlayers, WrongPhase
from farkle.rules.events import Banked, Rolled

TARGET = 100


class Hold(Move):
    type: Literal["hold"] = "hold"


@dataclass(slots=True, kw_only=True)
class PigState(TableState):
    kind: str = "pig"
    points: int


@dataclass(frozen=True)
class Pig(GameKind):
    scores: dict[str, int] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    """Who is still in, from the player to move."""
    points: int = 0
    made: int = 0

    kind = "pig"
    presets = ("pig",)
    moves = (Roll, Hold)

    @classmethod
    def set_out(cls, preset: str, changes: RuleChanges, seats: Sequence[str]) -> Step:
        if changes:
            raise BadRules("Pig has no house rules.")
        return Step(cls())

    def with_rules(self, preset: str | None, changes: RuleChanges) -> Step:
        return self.set_out("pig", changes, ())

    def start(self, start: Start) -> Step:
        order = tuple(player.id for player in start.players)
        if len(order) < 2:
            raise TooFewPlayers("Pig needs two players.")
        return Step(Pig(dict.fromkeys(order, 0), order))

    def move(self, seat: str, move: Move, table: Table) -> Step:
        game = replace(self, made=self.made + 1)
        passed = replace(game, order=(*self.order[1:], seat), points=0)
        if isinstance(move, Roll):
            dice = table.dice(self.made, 1)
            game = passed if dice == (1,) else replace(game, points=self.points + dice[0])
            return Step(game, [Rolled(seat, dice)])
        if not self.points:
            raise WrongPhase("Throw first.")
        score = self.scores[seat] + self.points
        game = replace(passed, scores={**self.scores, seat: score})
        if score >= TARGET:
            game = replace(game, order=(seat,))
        return Step(game, [Banked(seat, self.points, score)], winners=game.winners)

    def move_for(self, seat: str, level: BotLevel | None, table: Table) -> Step:
        move = Hold if self.points >= 20 else Roll
        return self.move(seat, move(id="house", step=0), table)

    def arrive(self, player: RecordedPlayer, table: Table) -> Step:
        if not self.in_play:
            return Step(self)
        scores = {**self.scores, player.id: 0}
        return Step(replace(self, scores=scores, order=(*self.order, player.id)))

    def depart(self, seat: str, table: Table) -> Step:
        if not self.in_play or seat not in self.order:
            return Step(self)
        game = replace(self, order=tuple(each for each in self.order if each != seat))
        if seat == self.order[0]:
            game = replace(game, points=0, made=self.made + 1)
        return Step(game, winners=game.winners)

    def view(self, scene: Scene) -> PigState:
        for seat in scene.seats.values():
            seat.score = self.scores.get(seat.id, 0)
        return PigState(
            **scene.shared,
            phase="playing" if self.in_play else "finished" if self.winners else "lobby",
            players=list(scene.seats.values()),
            winners=self.winners,
            points=self.points,
        )

    @property
    def seats(self) -> int:
        return 6

    @property
    def in_play(self) -> bool:
        return len(self.order) > 1

    @property
    def waiting_for(self) -> tuple[str, ...]:
        return self.order[:1] if self.in_play else ()

    @property
    def question(self) -> int:
        return self.made

    @property
    def winners(self) -> tuple[str, ...]:
        return () if self.in_play else self.order

    @property
    def result(self) -> Result | None:
        return Result(self.scores, self.winners) if self.made else None
