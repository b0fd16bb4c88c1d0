"""What the end of a turn is worth once everyone's unspent uses count as points."""

from collections.abc import Callable

import numpy as np

from farkle.rules.lines import POINT
from farkle.strategy.chances.model import Model
from farkle.strategy.chances.standing import Standing
from farkle.strategy.charms.reserve import Reserve
from farkle.strategy.turns.throws import Floats, Ints


def in_reserve(model: Model, standing: Standing, place: int, banked: Ints) -> Ints:
    """What this seat's uses are worth after the present turn, by the points that it banks in it."""
    seat = standing.seats[place]
    if not (seat.charm and seat.uses) or standing.owed is not None:
        return np.zeros_like(banked)
    mean_turn = model.thrower(seat.loadout, seat.charm).pace.mean_turn
    to_go = model.rules.target - seat.score - banked * POINT
    if standing.turns_left:
        to_go = np.full_like(banked, (standing.turns_left[place] - (place == 0)) * mean_turn)
    return Reserve(seat.charm, mean_turn).worth(seat.uses, to_go)


def credited(model: Model, standing: Standing, mover_too: bool) -> Standing:
    seats = [
        seat._replace(score=seat.score + int(in_reserve(model, standing, place, np.array(0))))
        if seat.uses and (place or mover_too)
        else seat
        for place, seat in enumerate(standing.seats)
    ]
    return standing._replace(seats=tuple(seats))


def after_bank(
    model: Model, standing: Standing, points: Ints, worth: Callable[[Standing, Ints], Floats]
) -> Floats:
    """`worth` knows nothing of charms, and takes only points that rise one by one."""
    if not any(seat.uses for seat in standing.seats) and points[-1] - points[0] == len(points) - 1:
        return worth(standing, points)
    as_good = points + in_reserve(model, standing, 0, points) // POINT
    every = np.arange(as_good.min(), as_good.max() + 1)
    worths: Floats = worth(credited(model, standing, mover_too=False), every)[as_good - every[0]]
    return worths
