"""Rates every move in a game by the chance of winning that it leaves."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from farkle.protocol.analysis import Advice, RatedMove
from farkle.rules import Game
from farkle.rules.lines import POINT
from farkle.strategy.chances.model import Model, model_for
from farkle.strategy.chances.standing import Standing, standing_of
from farkle.strategy.chances.thrower import is_plain
from farkle.strategy.keeping import hand_of, ways
from farkle.strategy.turns.plan import FORBIDDEN, TurnPlan
from farkle.strategy.turns.solo import smallest_bank
from farkle.strategy.turns.throws import Hand

_STRIDE = 64
_ESTIMATE_ROWS = 224
_DIGITS = 12  # beyond these, a difference between two moves is rounding


class Outlook:
    """One turn's plan, from `base` points on. Turn points are unbounded, and a plan is not."""

    def __init__(self, model: Model, standing: Standing, base: int) -> None:
        self.model, self.standing, self.base = model, standing, base
        rules = model.rules
        loadout = standing.seats[0].loadout
        thrower = model.thrower(loadout)
        self.throws = throws = thrower.throws
        far = model.is_exact(standing) or standing.owed is not None
        rows = thrower.reach.farthest if far else _ESTIMATE_ROWS
        if not is_plain(loadout):  # their reach ends near the target, however near that is
            rows = thrower.reach.farthest + _STRIDE
        points = base + np.arange(rows + throws.longest)
        bank = model.after_bank(standing, points).take(throws.sizes - 1, axis=1)
        least, room = smallest_bank(rules, standing.seats[0].opened), _room(standing)
        if room is not None:  # a keep that passes the target is as good as a farkle
            least = min(least, room)
            bank[points > room] = FORBIDDEN
        bank[points < least] = FORBIDDEN
        farkle = model.after_farkle(standing)
        exactly = None if room is None else room - base
        self.plan = TurnPlan(throws, bank, farkle, rules.hot_dice == "must", exactly=exactly)

    def chances(self, win: float) -> tuple[float, ...]:
        """Everyone's chance, given the mover's.

        The others' come from mixing a farkle with the smallest bank that is worth `win`.
        """
        if len(self.standing.seats) == 2:
            return win, 1 - win
        banks = self.plan.bank[:, 0]
        enough = self.base + int(np.argmax(banks >= min(win, banks.max())))
        low, high = (self.model.everyone_after(self.standing, points) for points in (0, enough))
        share = np.clip((win - low[0]) / max(high[0] - low[0], 1e-12), 0, 1)
        others = (low + share * (high - low))[1:] + 1e-15
        return win, *map(_rounded, others * (1 - win) / others.sum())


def advise(game: Game) -> Advice:
    """For a game in phase "playing", whose throw may be a farkle."""
    assert game.turn
    outlook = _outlook_at(standing_of(game), game.turn.points)
    moves = rate(game)
    win = moves[0].win if moves else _rounded(outlook.plan.farkle)
    return Advice(
        win=win,
        exact=outlook.model.is_exact(outlook.standing),
        chances=outlook.chances(win),
        moves=moves if game.turn.dice or game.turn.offer else None,
    )


def rate(game: Game) -> tuple[RatedMove, ...]:
    """Every legal move, best first. Of equals, a bank comes first unless it is sure to lose."""
    turn, standing = game.turn, standing_of(game)
    assert turn

    def roll(points: int, count: int, hand: Hand) -> RatedMove:
        outlook = _outlook_at(standing, points)
        throws, room = outlook.throws, _room(standing)
        column = throws.column(count, hand)
        win = _rounded(outlook.plan.roll(points // POINT - outlook.base)[column])
        risk = float(throws.risk[column])
        if room is not None:
            risk = throws.risk_within(room - points // POINT, column)
        return RatedMove(keep=(), then="roll", win=win, points=points, throws=count, farkle=risk)

    def bank(points: int, count: int, hand: Hand) -> RatedMove:
        outlook = _outlook_at(standing, points)
        win = outlook.plan.bank[points // POINT - outlook.base, outlook.throws.column(count, hand)]
        return RatedMove(
            keep=(), then="bank", win=_rounded(win), points=points, throws=0, farkle=0.0
        )

    moves = []
    if not turn.dice:
        moves.append(roll(turn.points, 1 if turn.misses else game.rules.dice, hand_of(game.hand)))
    if offer := turn.offer:
        taken = roll(offer.points, offer.dice, standing.seats[0].loadout[: offer.dice])
        moves.append(replace(taken, piggyback=True))
    bankable = set()
    for option, places, count, hand in ways(game):
        rated = [roll(turn.points + option.points, count, hand)]
        if option.can_bank and option.keep not in bankable:  # any way to make it banks the same
            bankable.add(option.keep)
            rated.append(bank(turn.points + option.points, count, hand))
        moves += [replace(move, keep=option.keep, places=places) for move in rated]
    return tuple(sorted(moves, key=_merit, reverse=True))


def _room(standing: Standing) -> int | None:
    """Under `exact`, the most that the mover's turn may be worth, in units of `POINT`."""
    ceiling = standing.rules.ceiling
    return (ceiling - standing.seats[0].score) // POINT if ceiling else None


def _merit(move: RatedMove) -> tuple[float, bool, int]:
    return move.win, (move.then == "bank") == (move.win > 0), move.points


def _rounded(chance: float) -> float:
    return min(max(round(float(chance), _DIGITS), 0.0), 1.0)


def _outlook_at(standing: Standing, points: int) -> Outlook:
    kept = _loaded_outlook_from if standing.seats[0].loadout else outlook_from
    return kept(model_for(standing.rules), standing, points // POINT // _STRIDE * _STRIDE)


# Kept for the rest of the turn. A model that gains a table is a new one, and so a new key.
outlook_from = lru_cache(maxsize=512)(Outlook)
_loaded_outlook_from = lru_cache(maxsize=96)(Outlook)  # each can be ten times the size
