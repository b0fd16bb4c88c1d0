"""A game's place: a number that is stored with it, and settles its order and its season.

While the tavern's clock behaves, a place is the time at which the game ended. Each time that the
clock is found to have been set, a new stretch begins, whose places follow all earlier ones. So an
evening with the wrong date holds back neither the games after it nor those entered with a date.
"""

from dataclasses import dataclass, replace

_STRETCH_SIZE = 2**44  # 557 years of milliseconds
_MOST_STRETCHES = 500  # Redis keeps a place as a float, which is exact below 2**53
_SET_BACK_MS = 3600 * 1000


@dataclass(frozen=True, slots=True)
class Stretch:
    """The first and the last time that the calendar showed in it."""

    first: int
    last: int


Stretches = tuple[Stretch, ...]


def reaching(stretches: Stretches, now: int) -> Stretches:
    """The stretches, once the calendar has shown `now`."""
    if not stretches:
        return (Stretch(now, now),)
    *earlier, present = stretches
    set_back = now < present.last - _SET_BACK_MS
    set_forward_again = bool(earlier) and present.last < earlier[-1].last <= now
    if (set_back or set_forward_again) and len(stretches) < _MOST_STRETCHES:
        return (*stretches, Stretch(now, now))
    return (*earlier, replace(present, last=max(present.last, now)))


def place_now(stretches: Stretches, now: int) -> int:
    return max(len(stretches) - 1, 0) * _STRETCH_SIZE + now


def place_back_then(stretches: Stretches, time: int) -> int:
    """In the latest stretch that showed this time, or else the first that got past it."""
    showing = [at for at, each in enumerate(stretches) if each.first <= time <= each.last]
    past = (at for at, each in enumerate(stretches) if time <= each.last)
    number = showing[-1] if showing else next(past, max(len(stretches) - 1, 0))
    return number * _STRETCH_SIZE + time
