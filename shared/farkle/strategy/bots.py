"""The three characters. Each sees only the public `Game`, and has no dice of their own."""

import numpy as np

from farkle.protocol.commands import BotLevel
from farkle.rules import Bank, Game, Option, Roll, Turn, options
from farkle.rules.ruleset import POINT
from farkle.strategy.advice import rate
from farkle.strategy.model import model_for
from farkle.strategy.throws import dice_left

_PIPS_DREAM = 600


def choose(game: Game, seat: str, level: BotLevel) -> Roll | Bank:
    turn = game.turn
    if turn is None or not (turn.dice or turn.offer):
        return Roll(seat)
    return _CHARACTERS[level](game, turn)


def _novice(game: Game, turn: Turn) -> Roll | Bank:
    """Pip grabs every point, and throws on for a big turn until he is down to one die."""
    if turn.offer:
        return Roll(turn.player, piggyback=turn.offer.points >= _PIPS_DREAM)
    option = options(game)[-1]
    points = turn.points + option.points
    total = game.player(turn.player).score + points
    if game.reached:
        content = total > max(game.player(seat).score for seat in game.reached)
    else:
        one_die = len(turn.dice) - len(option.keep) == 1
        content = one_die or points >= _PIPS_DREAM or total >= game.rules.target
    return (Bank if content and option.can_bank else Roll)(turn.player, option.keep)


def _steady(game: Game, turn: Turn) -> Roll | Bank:
    """Marta makes the most of an average turn, and looks at the scores only at the very end."""
    player, rules = game.player(turn.player), game.rules
    if game.reached:
        return _master(game, turn)
    greed = model_for(rules).greed[player.opened]

    def average(points: int, dice: int) -> float:
        return float(greed.roll(np.array(points // POINT), dice)) * POINT

    def rolled(option: Option) -> float:
        left = dice_left(len(turn.dice), len(option.keep), rules)
        return average(turn.points + option.points, left)

    if offer := turn.offer:
        better = average(offer.points, offer.dice) > average(0, rules.dice)
        return Roll(turn.player, piggyback=better)
    choices = options(game)
    roll = max(choices, key=rolled)
    if bankable := [option for option in choices if option.can_bank]:
        points = turn.points + bankable[-1].points
        if points >= rolled(roll) or player.score + points >= rules.target:
            return Bank(turn.player, bankable[-1].keep)
    return Roll(turn.player, roll.keep)


def _master(game: Game, turn: Turn) -> Roll | Bank:
    """Old Corvin plays the move with the best chance of winning."""
    best = rate(game)[0]
    if best.then == "bank":
        return Bank(turn.player, best.keep)
    return Roll(turn.player, best.keep, piggyback=bool(best.piggyback))


_CHARACTERS = {"novice": _novice, "steady": _steady, "master": _master}
