"""Finds puzzles by showing the solver positions until it objects to the natural move."""

from collections.abc import Iterator, Sequence
from itertools import count

from farkle.protocol.analysis import RatedMove
from farkle.protocol.puzzles import Puzzle
from farkle.rules import FARKLE_PRESETS, Game, Player, SeededDice, Turn, options
from farkle.rules.dice import FACES, Dice
from farkle.rules.lines import POINT
from farkle.strategy.advice import advise, rate
from farkle.strategy.position.games import position_of
from farkle.strategy.position.reachable import turn_points

_PRESET = "sprint"
_RULES = FARKLE_PRESETS[_PRESET]
_COSTS = {1: (0.06, 1.0), 2: (0.045, 0.06), 3: (0.035, 0.045), 4: (0.027, 0.035), 5: (0.02, 0.027)}
"""By level, the chance of winning that the natural move gives up. The less, the harder to see."""
_CLEARLY_BEST = 0.005
"""The solution leads every other move by this much, so that no wrong answer is a quibble."""
_LESSONS = (("roll", "roll"), ("bank", "roll"), ("roll", "bank"))
"""The natural move and the best: keep other dice, throw on, or stop."""
_PATIENCE = 600
"""After so many positions, any lesson will do."""
_THROWS_A_TABLE = 24
"""Working out a pair of scores costs more than rating a throw, so each pair is used often."""
_MOST_AT_STAKE = 3000
_CONTENT = {1: 300, 2: 300, 3: 500, 4: 2000}
"""By the dice left, the points from which people bank."""


def puzzle(level: int, number: int) -> Puzzle:
    (least, most), seed = _COSTS[level], f"puzzle {level} {number}"
    lesson = _LESSONS[_drawn(SeededDice.mix(seed), 0, range(len(_LESSONS)))]
    for tries, game in enumerate(_positions(seed)):
        keep, then = _natural_move(game)
        if then != lesson[0] and tries < _PATIENCE:
            continue
        best, *others = moves = rate(game)
        natural = next(move for move in moves if (move.keep, move.then) == (keep, then))
        teaches = best.then == lesson[1] or tries >= _PATIENCE
        if teaches and least <= best.win - natural.win < most and _stands_out(best, others):
            break
    position = position_of(game, _PRESET)
    return Puzzle(
        level=level, number=number, position=position, natural=natural, advice=advise(game)
    )


def _natural_move(game: Game) -> tuple[Dice, str]:
    """Keep all that scores, and bank when content or when that reaches the target."""
    assert game.turn
    richest = options(game)[-1]
    points, left = game.turn.points + richest.points, len(game.turn.dice) - len(richest.keep)
    closes = game.scores[game.turn.player] + points >= game.rules.target
    content = left in _CONTENT and points >= _CONTENT[left]
    return richest.keep, "bank" if closes or content else "roll"


def _stands_out(best: RatedMove, others: list[RatedMove]) -> bool:
    return best.win - others[0].win >= _CLEARLY_BEST


def _positions(seed: str) -> Iterator[Game]:
    """Endless throws that score, at totals and stakes that play can lead to."""
    scores = range(0, _RULES.target, POINT)
    stakes = {left: turn_points(_RULES, left, _MOST_AT_STAKE) for left in range(1, _RULES.dice + 1)}
    for table in count():
        dice, draws = SeededDice.mix(seed, [str(table)]), count()
        totals = [_drawn(dice, next(draws), scores) for _ in range(2)]
        players = tuple(Player(str(at), each, opened=each > 0) for at, each in enumerate(totals))
        for _ in range(_THROWS_A_TABLE):
            left = _drawn(dice, next(draws), list(stakes))
            # The lower of two, since small stakes are the more usual.
            points = min(_drawn(dice, next(draws), stakes[left]) for _ in range(2))
            game = Game(_RULES, players, Turn("0", dice(next(draws), left), points=points))
            if totals[0] + points < _RULES.target and options(game):
                yield game


def _drawn(dice: SeededDice, throw: int, among: Sequence[int]) -> int:
    faces = dice(throw, len(FACES))
    return among[sum((face - 1) * 6**place for place, face in enumerate(faces)) % len(among)]
