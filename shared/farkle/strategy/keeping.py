"""The ways to go on from a throw, for a player who looks only at this turn."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from farkle.rules import Bank, Game, Option, Roll, options
from farkle.rules.dice import Dice, Loadout
from farkle.rules.lines import POINT
from farkle.rules.places import Places, ways_to_keep
from farkle.strategy.chances.model import model_for
from farkle.strategy.turns.carry import triple_in
from farkle.strategy.turns.throws import Hand


@dataclass(frozen=True, slots=True, kw_only=True)
class Keeping:
    seat: str
    keep: Dice
    places: Places | None
    """Which of the throw's dice, where they are loaded."""
    points: int
    """The turn's points once `keep` is set aside."""
    can_bank: bool
    throws: int
    """How many dice a roll would throw."""
    farkle: float
    """The risk of that roll."""
    mean: float
    """What the turn banks on average after that roll, if it is played for the most points."""

    @property
    def roll(self) -> Roll:
        return Roll(self.seat, self.keep, places=self.places)

    @property
    def bank(self) -> Bank:
        return Bank(self.seat, self.keep, self.places)


def keepings(game: Game) -> list[Keeping]:
    """Cheapest first. A keep comes once for each way of making it that leaves different dice."""
    turn = game.turn
    assert turn
    found = []
    for option, places, count, hand in ways(game):
        points = turn.points + option.points
        aside = (*turn.aside, option.keep) if count < game.rules.dice else ()
        farkle, mean = prospect(
            game, points, count, hand, triple_in(aside, game.scoring(turn.player))
        )
        found.append(
            Keeping(
                seat=turn.player,
                keep=option.keep,
                places=places,
                points=points,
                can_bank=option.can_bank,
                throws=count,
                farkle=farkle,
                mean=mean,
            )
        )
    return found


def prospect(
    game: Game, points: int, count: int, hand: Hand = (), triple: Dice = ()
) -> tuple[float, float]:
    """The risk and the mean bank if the mover throws so many dice with `points` at stake.

    `hand` says which dice. By default they are the first of the loadout, as under piggyback.
    """
    assert game.turn
    player = game.player(game.turn.player)
    loadout = hand_of(player.loadout)
    thrower = model_for(game.rules).thrower(loadout, player.working_charm)
    column = thrower.throws.column(count, hand or loadout[:count], triple)
    mean = thrower.greed[player.opened].roll(np.array(points // POINT), column)
    return float(thrower.throws.risk[column]), float(mean) * POINT


def ways(game: Game) -> Iterator[tuple[Option, Places | None, int, Hand]]:
    """Each keep and its places, with the number and the weights of the dice to throw next."""
    turn = game.turn
    assert turn
    for option in options(game):
        count = len(turn.dice) - len(option.keep) or game.rules.dice
        if not turn.kinds:
            yield option, None, count, ()
            continue
        for places, left in ways_to_keep(turn.dice, game.hand, option.keep):
            yield option, places, count, hand_of(left or game.player(turn.player).loadout)


def hand_of(dice: Loadout) -> Hand:
    return tuple(die.odds for die in dice)
