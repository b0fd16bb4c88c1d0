"""Turns too long to follow point by point, as with dice that nearly always show a 1.

Far out, a turn's worth changes so smoothly with its points that it can be found in long strides.
"""

import numpy as np

from farkle.rules import BadDice
from farkle.rules.reasons import because
from farkle.strategy.turns.loaded_throws import LoadedThrows
from farkle.strategy.turns.throws import Floats

_ALL_BUT_NEVER = 1e-11
"""Below this risk, rounding would swamp the strides."""
_LIFETIMES = 12
"""How many times the mean life of the safest turn is followed."""
_MOST_TRIES = 6


def worth_beyond(throws: LoadedThrows, start: int, strides: int, must_roll: bool) -> Floats:
    """By points from `start` on and by column, the mean bank. `strides` is an even number."""
    risks, gain = safest_round(throws)
    if not (risk := float(risks[-1])):
        message = "These dice can be thrown for ever without a farkle, so a turn has no mean."
        raise BadDice(message, why=because("endless_turn"))
    if risk < _ALL_BUT_NEVER:
        # It is then best to stop after 1 / risk rounds, which one turn in e lives to do.
        return np.tile((1 - risks) * gain / risk / np.e, (throws.longest, 1))
    usual = _LIFETIMES * throws.longest / risk / strides
    lengths = np.geomspace(max(usual / 60, throws.longest), max(usual * 6, throws.longest), strides)
    stops = start + np.concatenate([[0], np.cumsum(lengths)])
    fine, coarse = (_walk_down(throws, each, must_roll) for each in (stops, stops[::2]))
    return 2 * fine - coarse  # strides of twice the length make twice the error


def safest_round(throws: LoadedThrows) -> tuple[Floats, float]:
    """For one who cares only to reach hot dice: the risk by column, and a whole round's gain."""
    risks, gains = np.zeros((2, throws.columns))
    hot = throws.sizes == throws.sizes[-1]
    for _ in range(int(throws.sizes[-1])):
        risks[hot] = gains[hot] = 0
        chosen = throws.best_choices(np.tile(-risks, throws.longest + 1))
        gained, left = np.divmod(chosen, throws.columns)
        risks, gains = throws.risk + throws.mean(risks[left]), throws.mean(gained + gains[left])
    return risks, float(gains[-1])


def _walk_down(throws: LoadedThrows, stops: Floats, must_roll: bool) -> Floats:
    here = above = np.full(throws.columns, stops[-1])
    for points, length in zip(stops[-2::-1], np.diff(stops)[::-1], strict=True):
        here, above = _stride(throws, points, length, here, must_roll), here
    shares = np.arange(throws.longest) / (stops[1] - stops[0])
    worths: Floats = here + np.outer(shares, above - here)
    return worths


def _stride(
    throws: LoadedThrows, points: float, length: float, above: Floats, must_roll: bool
) -> Floats:
    """The worths at `points`, given those a stride above, with a straight line between them.

    They depend on the choices and the choices on them, so the two are improved in turn.
    """
    width, here = throws.columns, above * points / (points + length)
    for _ in range(_MOST_TRIES):
        line = here + np.outer(np.arange(throws.longest + 1) / length, above - here)
        gains, columns = np.divmod(throws.best_choices(line.ravel()), width)
        moved = throws.chances * gains / length
        pairs = throws.column_of * width + columns
        stays = np.bincount(pairs, throws.chances - moved, width * width).reshape(width, width)
        income = np.bincount(throws.column_of, moved * above[columns], width)
        banks = (stays @ here + income < points) & ~throws.forced
        banks[-1] &= not must_roll
        stays[banks], income[banks] = 0, points
        here, before = np.linalg.solve(np.eye(width) - stays, income).astype(float), here
        if np.allclose(here, before, rtol=1e-7):
            break
    return here
