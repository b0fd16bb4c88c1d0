"""High Roll: everyone throws once, and the highest sum wins the round."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from farkle.rules.dice import Dice, DiceSource
from farkle.rules.events import DiceSet, GameEvent, Ready, Rolled, RoundEnded, RoundOpened, Waiting
from farkle.rules.refusals import BadRules, NotYourTurn, TooFewPlayers, WrongPhase

ROUND_MS = 5000
MOST_DICE = 4
HighRollPhase = Literal["setup", "waiting", "ready", "rolling"]


@dataclass(frozen=True, slots=True)
class HighRollRules:
    dice: int = 0
    """0 until the host has picked."""
    seats: int = 6

    def but(self, changes: Mapping[str, object]) -> Self:
        if unknown := changes.keys() - {"dice"}:
            raise BadRules(f"High Roll has no rule {min(unknown)!r}, only 'dice'.")
        if not changes:
            return self
        dice = changes["dice"]
        if type(dice) is not int or not 1 <= dice <= MOST_DICE:
            raise BadRules(f"'dice' is a whole number from 1 to {MOST_DICE}, not {dice!r}.")
        return replace(self, dice=dice)


@dataclass(frozen=True, slots=True)
class HighRoll:
    """A table of High Roll. It is frozen: each method returns a new one and what happened."""

    players: tuple[str, ...] = ()
    dice: int = 0
    phase: HighRollPhase = "setup"
    round: int = 0
    started: int | None = None
    thrown: Mapping[str, Dice] = field(default_factory=dict)
    """The open round's throws, or else the last round's."""
    winners: tuple[str, ...] = ()
    throws: int = 0
    step: int = 0

    @property
    def waiting_for(self) -> tuple[str, ...]:
        if self.phase == "rolling":
            return tuple(seat for seat in self.players if seat not in self.thrown)
        return self.players if self.phase == "ready" else ()

    @property
    def deadline(self) -> int | None:
        return None if self.started is None else self.started + ROUND_MS

    def set_dice(self, dice: int) -> "Result":
        if self.phase == "rolling":
            raise WrongPhase("Wait for the round to end.")
        return replace(self, dice=HighRollRules().but({"dice": dice}).dice)._wait(DiceSet(dice))

    def sit(self, seat: str) -> "Result":
        table = replace(self, players=(*self.players, seat))
        return table._ready() if self.phase == "waiting" and self.players else (table, ())

    def leave(self, seat: str) -> "Result":
        table = replace(
            self,
            players=tuple(each for each in self.players if each != seat),
            thrown={each: dice for each, dice in self.thrown.items() if each != seat},
            winners=tuple(each for each in self.winners if each != seat),
        )
        if len(table.players) == 1 and self.phase in ("ready", "rolling"):
            return table._wait()
        if self.phase == "rolling" and not table.waiting_for:
            return table.finish()
        return table, ()

    def roll(self, seat: str, now: int, dice: DiceSource) -> "Result":
        """The first throw opens a round, and the last one ends it."""
        if self.phase == "setup":
            raise WrongPhase("The host has not picked the dice yet.")
        if self.phase == "waiting":
            raise TooFewPlayers("High Roll needs a second player.")
        if seat not in self.players:
            raise NotYourTurn("You have no seat at this table.")
        if seat not in self.waiting_for:
            raise NotYourTurn("You have thrown in this round.")
        table = self
        events: tuple[GameEvent, ...] = ()
        if self.phase == "ready":
            table = replace(
                self, phase="rolling", round=self.round + 1, started=now, thrown={}, winners=()
            )
            events = (RoundOpened(table.round, now),)
        faces = dice(self.throws, self.dice)
        table = replace(table, thrown={**table.thrown, seat: faces}, throws=self.throws + 1)
        events += (Rolled(seat, faces),)
        return (table, events) if table.waiting_for else table.finish(*events)

    def finish(self, *earlier: GameEvent) -> "Result":
        """Ends the open round. All who tie for the highest sum share the win."""
        best = max(map(sum, self.thrown.values()), default=0)
        winners = tuple(seat for seat, dice in self.thrown.items() if sum(dice) == best)
        table = replace(self, winners=winners, step=self.step + 1)
        return table._ready(*earlier, RoundEnded(winners))

    def _wait(self, *earlier: GameEvent) -> "Result":
        step = self.step + (self.phase == "rolling")
        table = HighRoll(self.players, self.dice, "waiting", throws=self.throws, step=step)
        events = (*earlier, Waiting())
        return table._ready(*events) if len(self.players) > 1 else (table, events)

    def _ready(self, *earlier: GameEvent) -> "Result":
        return replace(self, phase="ready", started=None), (*earlier, Ready())


Result = tuple[HighRoll, tuple[GameEvent, ...]]
