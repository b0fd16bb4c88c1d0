"""High Roll at a table. It has rounds but no start or end, so people come and go freely."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from farkle.games.abilities import OwnTimer, Rounds
from farkle.games.kind import GameKind, RuleChanges, Scene, Start, Step, Table
from farkle.protocol.commands import BotLevel, Roll
from farkle.protocol.frames import Move
from farkle.protocol.record import RecordedPlayer
from farkle.protocol.state import HighRollState
from farkle.rules import HighRoll, HighRollRules, WrongPhase
from farkle.rules.events import RoundEnded, RoundOpened
from farkle.rules.high_roll import Result

_HOUSE_PICKS = {"dice": 2}


@dataclass(frozen=True)
class HighRollTable(GameKind, Rounds, OwnTimer):
    game: HighRoll

    kind = "high_roll"
    presets = ("high_roll",)
    moves = (Roll,)

    @classmethod
    def set_out(cls, preset: str, changes: RuleChanges, seats: Sequence[str]) -> Step:
        return cls(HighRoll(players=tuple(seats))).with_rules(preset, changes)

    def with_rules(self, preset: str | None, changes: RuleChanges) -> Step:
        dice = HighRollRules().but(changes).dice
        return _step(self.game.set_dice(dice)) if dice else Step(self)

    def start(self, start: Start) -> Step:
        raise WrongPhase("High Roll needs no start: pick the dice, and roll.")

    def move(self, seat: str, move: Move, table: Table) -> Step:
        return self.move_for(seat, None, table)

    def move_for(self, seat: str, level: BotLevel | None, table: Table) -> Step:
        game, events = self.game.roll(seat, table.now, table.dice)
        date = table.date_of(table.now)
        told = (replace(one, at=date) if isinstance(one, RoundOpened) else one for one in events)
        return _step((game, tuple(told)))

    def arrive(self, player: RecordedPlayer, table: Table) -> Step:
        return _step(self.game.sit(player.id))

    def depart(self, seat: str, table: Table) -> Step:
        return _step(self.game.leave(seat))

    def time_up(self) -> Step:
        return _step(self.game.finish())

    def view(self, scene: Scene) -> HighRollState:
        game = self.game
        for seat, dice in game.thrown.items():
            scene.seats[seat].score = sum(dice)
        return HighRollState(
            **scene.shared,
            phase=game.phase,
            players=list(scene.seats.values()),
            winners=game.winners,
            dice=game.dice,
            round=game.round,
            thrown=dict(game.thrown),
            round_started=game.started and scene.date_of(game.started),
            deadline=game.deadline and scene.date_of(game.deadline),
            dice_at=scene.choice_at,
        )

    @property
    def seats(self) -> int:
        return HighRollRules().seats

    @property
    def in_play(self) -> bool:
        return False

    @property
    def result(self) -> None:
        return None

    @property
    def waiting_for(self) -> tuple[str, ...]:
        return self.game.waiting_for

    @property
    def question(self) -> int:
        return self.game.step

    @property
    def pending_choice(self) -> RuleChanges | None:
        return None if self.game.dice else _HOUSE_PICKS

    @property
    def deadline(self) -> int | None:
        return self.game.deadline

    @property
    def round_started(self) -> int | None:
        return self.game.started


def _step(result: Result) -> Step:
    game, events = result
    winners = [seat for event in events if isinstance(event, RoundEnded) for seat in event.winners]
    return Step(HighRollTable(game), events, winners=winners)
