"""Every way to use a charm on the throw that is on the table, with what it is worth."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from farkle.rules import Charm, Game, Turn, options
from farkle.rules.charms.changes import ways_to_pick, with_faces
from farkle.rules.dice import Dice
from farkle.rules.lines import POINT
from farkle.rules.places import Places, leftmost
from farkle.strategy.chances.standing import Standing
from farkle.strategy.charms.rescue import mean_over, sides_of
from farkle.strategy.keeping import hand_of, ways
from farkle.strategy.outlook import outlook_at
from farkle.strategy.turns.carry import triple_in
from farkle.strategy.turns.loaded_throws import LoadedThrows


class Use(NamedTuple):
    worth: float
    points: int
    keep: Dice = ()
    places: Places | None = None
    throws: int = 0
    farkle: float = 0.0


def uses(game: Game, standing: Standing) -> Iterator[Use]:
    """For a mover whose charm may be used now."""
    turn, charm = game.turn, standing.seats[0].charm
    assert turn
    assert charm
    spent = standing.with_a_use_fewer()
    match charm.effect:
        case "bonus":
            yield from _banks(game, turn, spent)
        case "double":
            yield Use(_best(replace(game, turn=replace(turn, doubled=True)), spent), turn.points)
        case "turn":
            for places in _distinct_picks(game, turn, charm):
                turned = replace(turn, dice=with_faces(turn.dice, places, charm.faces))
                if turned != turn:
                    yield Use(_best(replace(game, turn=turned), spent), turn.points, places=places)
        case "rethrow":
            yield from _rethrows(game, turn, charm, spent)
        case _:
            outlook, count = outlook_at(spent, turn.points), len(turn.dice)
            column = outlook.throws.column(count, hand_of(game.hand), _triple(game, turn.aside))
            worth = outlook.plan.roll(turn.points // POINT - outlook.base)[column]
            yield Use(worth, turn.points, throws=count, farkle=float(outlook.throws.risk[column]))


def _triple(game: Game, aside: tuple[Dice, ...]) -> Dice:
    assert game.turn
    return () if game.must_bank else triple_in(aside, game.scoring(game.turn.player))


def _distinct_picks(game: Game, turn: Turn, charm: Charm) -> list[Places]:
    dice = list(zip(turn.dice, hand_of(game.hand), strict=True))
    picks = reversed(list(ways_to_pick(charm, len(dice))))
    return sorted({tuple(sorted(dice[at] for at in pick)): pick for pick in picks}.values())


def _best(game: Game, standing: Standing) -> float:
    """The worth of the best move from this throw."""
    turn = game.turn
    assert turn
    worths = [outlook_at(standing, turn.points).plan.farkle]
    for option, _, count, hand in ways(game):
        points = turn.points + option.points
        outlook = outlook_at(standing, points)
        aside = (*turn.aside, option.keep) if count < game.rules.dice else ()
        column = outlook.throws.column(count, hand, _triple(game, aside))
        row = points // POINT - outlook.base
        worths += [] if game.must_bank else [outlook.plan.roll(row)[column]]
        worths += [outlook.plan.bank[row, column]] if option.can_bank else []
    return float(max(worths))


def _banks(game: Game, turn: Turn, spent: Standing) -> Iterator[Use]:
    for option in options(game):
        if option.bonus:
            points = turn.points + option.points + option.bonus
            outlook = outlook_at(spent, points)
            left = len(turn.dice) - len(option.keep) or game.rules.dice
            column = int(np.argmax(outlook.throws.sizes == left))
            worth = outlook.plan.bank[points // POINT - outlook.base, column]
            yield Use(worth, points, option.keep, leftmost(turn.dice, option.keep))


def _rethrows(game: Game, turn: Turn, charm: Charm, spent: Standing) -> Iterator[Use]:
    outlook, hand = outlook_at(spent, turn.points), hand_of(game.hand)
    throws, plan = outlook.throws, outlook.plan
    assert isinstance(throws, LoadedThrows)
    kinds, dice = throws.grid(throws.column(len(hand), hand, _triple(game, turn.aside)))
    worths = np.append(plan.best_by_kind(turn.points // POINT - outlook.base), plan.farkle)
    place_on = sorted(range(len(hand)), key=lambda place: dice.index(hand[place]))
    for places in _distinct_picks(game, turn, charm):
        # The dice that stay pick one side of their axes. A joker is on the first.
        at = tuple(
            slice(None) if each in places else max(turn.dice[each], 1) - 1 for each in place_on
        )
        sides = [sides_of(hand[each]) for each in place_on if each in places]
        axes = tuple(range(len(places)))
        worth, risk = (
            mean_over(grid, sides, axes).item()
            for grid in (worths[kinds[at]], np.where(kinds[at] < 0, 1.0, 0.0))
        )
        yield Use(worth, turn.points, places=places, throws=len(places), farkle=risk)
