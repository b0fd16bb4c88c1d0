"""Rates every move in a game: by the chance of winning, or alone by the points or turns to come."""

from collections.abc import Callable
from dataclasses import replace

from farkle.protocol.analysis import Advice, RatedMove
from farkle.rules import Game
from farkle.rules.dice import Dice
from farkle.rules.lines import POINT
from farkle.rules.using_charms import why_no_use
from farkle.strategy.chances.error import MARGINS, kind_of
from farkle.strategy.chances.standing import Standing, standing_of
from farkle.strategy.charm_uses import Use, uses
from farkle.strategy.keeping import hand_of, ways
from farkle.strategy.outlook import Outlook, as_chance, outlook_at, room_in
from farkle.strategy.turns.carry import triple_in
from farkle.strategy.turns.throws import Hand

# Alone there is no chance to give up. So that one scale marks every decision, a cost is what the
# same points, or the same part of a turn, are roughly worth against a rival in Sprint.
_COST_OF_A_POINT = 0.01 / 50
_COST_OF_A_TURN = 0.1

Outlooks = Callable[[Standing, int], Outlook]


def advise(game: Game, outlooks: Outlooks = outlook_at, rates_charms: bool = True) -> Advice:
    """For a game in phase "playing", whose throw may be a farkle."""
    assert game.turn
    standing = standing_of(game)
    outlook, moves = outlooks(standing, game.turn.points), rate(game, outlooks, rates_charms)
    best = moves[0] if moves else _worth(standing, outlook.plan.farkle)
    return Advice(
        win=best.win,
        exact=outlook.is_exact,
        margin=None if outlook.is_exact else MARGINS[kind_of(standing)],
        chances=(best.win, *outlook.others(best.win)),
        mean=best.mean,
        turns=best.turns,
        moves=moves if game.turn.dice or game.turn.offer else None,
    )


def rate(
    game: Game, outlooks: Outlooks = outlook_at, rates_charms: bool = True
) -> tuple[RatedMove, ...]:
    """Every legal move, best first. Of equals, a bank comes first unless it is sure to lose."""
    turn, standing = game.turn, standing_of(game)
    assert turn

    def roll(points: int, count: int, hand: Hand, triple: Dice = ()) -> RatedMove:
        outlook = outlooks(standing, points)
        throws, plan, room = outlook.throws, outlook.plan, room_in(standing)
        column = throws.column(count, hand, triple)
        worth, risk = plan.roll(points // POINT - outlook.base)[column], float(throws.risk[column])
        if turn.misses:  # the plan's last die has all of its tries
            fresh, risk = risk, risk ** (1 - turn.misses / game.rules.last_die_tries)
            worth = plan.farkle + (worth - plan.farkle) * (1 - risk) / max(1 - fresh, 1e-300)
        elif room is not None:
            risk = throws.risk_within(room - points // POINT, column)
        return replace(_worth(standing, worth), points=points, throws=count, farkle=risk)

    def bank(points: int, count: int, hand: Hand) -> RatedMove:
        outlook = outlooks(standing, points)
        column = outlook.throws.column(count, hand)
        worth = outlook.plan.bank[points // POINT - outlook.base, column]
        return replace(_worth(standing, worth), then="bank", points=points)

    moves = []
    if turn.misses:
        moves.append(
            roll(
                turn.points, 1, hand_of(game.hand), triple_in(turn.aside, game.scoring(turn.player))
            )
        )
    elif not turn.dice:
        moves.append(roll(turn.points, game.rules.dice, hand_of(game.hand)))
    if offer := turn.offer:
        taken = roll(offer.points, offer.dice, standing.seats[0].loadout[: offer.dice])
        moves.append(replace(taken, piggyback=True))
    bankable = set()
    for option, places, count, hand in ways(game):
        points, rated = turn.points + option.points, []
        if not game.must_bank:
            aside = (*turn.aside, option.keep) if count < game.rules.dice else ()
            rated.append(roll(points, count, hand, triple_in(aside, game.scoring(turn.player))))
        if option.can_bank and option.keep not in bankable:  # any way to make it banks the same
            bankable.add(option.keep)
            rated.append(bank(points, count, hand))
        moves += [replace(move, keep=option.keep, places=places) for move in rated]
    if turn.dice and standing.seats[0].charm and not why_no_use(game, turn):
        if not moves:
            lost = outlooks(standing, turn.points).plan.farkle
            moves.append(replace(_worth(standing, lost), then="give_up", farkle=1.0))
        moves += [_used(use, standing) for use in uses(game, standing)] if rates_charms else []
    moves.sort(key=_order, reverse=True)
    if len(standing.seats) == 1:
        moves = [replace(move, cost=min(cost_of(move, moves[0]), 1.0)) for move in moves]
    return tuple(moves)


def cost_of(played: RatedMove, best: RatedMove) -> float:
    return _merit(best) - _merit(played)


def _worth(standing: Standing, worth: float) -> RatedMove:
    """A blank move with the figure that `worth` stands for."""
    move = RatedMove(keep=(), then="roll", win=1.0, points=0, throws=0, farkle=0.0)
    if len(standing.seats) > 1:
        return replace(move, win=as_chance(worth))
    figure = round(float(worth), 6)
    return replace(move, mean=figure) if standing.rules.turns else replace(move, turns=-figure)


def _used(use: Use, standing: Standing) -> RatedMove:
    move = replace(_worth(standing, use.worth), then="charm", keep=use.keep, places=use.places)
    return replace(move, points=use.points, throws=use.throws, farkle=use.farkle)


def _merit(move: RatedMove) -> float:
    if move.mean is not None:
        return move.mean * _COST_OF_A_POINT
    return move.win if move.turns is None else -move.turns * _COST_OF_A_TURN


def _order(move: RatedMove) -> tuple[float, bool, bool, int]:
    spares_the_charm = move.then != "charm"
    return _merit(move), spares_the_charm, (move.then == "bank") == (move.win > 0), move.points
