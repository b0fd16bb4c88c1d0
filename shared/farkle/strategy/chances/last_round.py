"""Everyone's chance once the mover's turn has ended in the last round.

For two players this is exact. For more it supposes that each tries for just enough.
"""

from collections.abc import Sequence

import numpy as np

from farkle.rules import Rules
from farkle.strategy.chances.standing import Seat, Standing
from farkle.strategy.chances.thrower import Thrower
from farkle.strategy.turns.solo import smallest_bank, units
from farkle.strategy.turns.throws import Floats, Ints

Offered = tuple[Ints, int]
"""The points and dice that the next player may take over."""


def last_round_chances(
    standing: Standing,
    totals: Ints,
    throwers: Sequence[Thrower],
    edge: float,
    offered: Offered | None = None,
) -> Floats:
    """A row for each seat, and a column for each of the mover's `totals`.

    Outside the last round the totals must be at the target, and begin it. `edge` is the chance
    of whoever starts an overtime against one other player.
    """
    rules, seats = standing.rules, standing.seats
    owed = len(seats) - 1 if standing.owed is None else standing.owed
    scores = np.repeat([[seat.score] for seat in seats], len(totals), axis=1)
    scores[0] = totals
    done = [*range(owed + 1, len(seats)), 0]
    closer = next((place for place in done if seats[place].score >= rules.target), 0)
    if rules.ending == "first":
        return _only(closer, scores)

    def tries(goal: Ints | int) -> Floats:
        rows = np.zeros(scores.shape)
        for place in range(1, owed + 1):
            offer = offered if place == 1 else None
            rows[place] = _try(rules, seats[place], goal, throwers[place], offer)
        return rows

    if rules.ending in ("highest", "unbeaten"):
        return _highest(scores, done, tries(scores[done].max(axis=0) + 1))
    reached = scores >= rules.target
    if rules.ending == "overtime":
        forcing, forced = tries(scores[closer] + 1), (scores > scores[closer]).any(axis=0)
    else:
        forcing, forced = tries(rules.target), reached.sum(axis=0) > 1

    # Once overtime is certain, reaching the target is enough to be in it.
    overtime, joins = forced * 1.0, tries(rules.target)
    for place in range(1, owed + 1):
        joins[place] = overtime * joins[place] + (1 - overtime) * forcing[place]
        overtime = overtime + (1 - overtime) * forcing[place]
    joins += reached * overtime
    joins[closer] *= edge / (1 - edge)
    result: Floats = (1 - overtime) * _only(closer, scores) + overtime * _shares(joins)
    return result


def _try(
    rules: Rules, seat: Seat, goal: Ints | int, thrower: Thrower, offered: Offered | None
) -> Floats:
    need = np.maximum(units(goal - seat.score), smallest_bank(rules, seat.opened))
    reach = thrower.last_throw if rules.one_last_throw else thrower.reach
    chance = reach(need)
    if offered:
        points, count = offered
        column = reach.throws.column(count, seat.loadout[:count])
        chance = np.maximum(chance, reach(need - points, column))
    return np.where(np.asarray(goal) > rules.ceiling, 0.0, chance) if rules.ceiling else chance


def _highest(scores: Ints, done: Sequence[int], passing: Floats) -> Floats:
    leader = np.take(done, scores[done].argmax(axis=0))  # the earliest of equals
    stands = (1 - passing).prod(axis=0)
    result: Floats = stands * _only(leader, scores) + (1 - stands) * _shares(passing)
    return result


def _only(place: Ints | int, scores: Ints) -> Floats:
    result: Floats = (np.arange(len(scores))[:, None] == place) * np.ones(scores.shape)
    return result


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / np.maximum(weights.sum(axis=0), 1e-300)
    return shares
