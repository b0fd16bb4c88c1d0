"""A game's place: a number that is stored with it, and settles its order and its season.

While the tavern's clock behaves, a place is the time at which the game ended. Whenever the calendar
goes back or leaps ahead, a new stretch begins, whose places follow all earlier ones. So an evening
with the wrong date holds back neither the games after it nor those that are entered with a date.
"""

from dataclasses import dataclass, replace

_STRETCH_SIZE = 2**44  # 557 years of milliseconds
_MOST_STRETCHES = 500  # Redis keeps a place as a float, which is exact below 2**53
_SET_BACK_MS = 3600 * 1000
_LEAP_MS = 60 * 24 * 3600 * 1000  # a club that merely paused for as long comes to no harm


@dataclass(frozen=True, slots=True)
class Stretch:
    """The first and the last time that the calendar showed in it."""

    first: int
    last: int


Stretches = tuple[Stretch, ...]


def extended_to(stretches: Stretches, now: int) -> Stretches:
    """The stretches, once the calendar has shown `now`."""
    if not stretches:
        return (Stretch(now, now),)
    *earlier, present = stretches
    set_back = now < present.last - _SET_BACK_MS
    set_forward_again = bool(earlier) and present.last < earlier[-1].last <= now
    leapt = now > present.last + _LEAP_MS
    if (set_back or set_forward_again or leapt) and len(stretches) < _MOST_STRETCHES:
        return (*stretches, Stretch(now, now))
    return (*earlier, replace(present, last=max(present.last, now)))


def place_now(stretches: Stretches, now: int) -> int:
    return max(len(stretches) - 1, 0) * _STRETCH_SIZE + now


def place_back_then(stretches: Stretches, time: int) -> int:
    """In the latest stretch that showed this time, or else the one that began soonest after it."""
    showing = [at for at, each in enumerate(stretches) if each.first <= time <= each.last]
    if showing:
        return showing[-1] * _STRETCH_SIZE + time
    if not stretches or time < stretches[0].first:
        return time
    later = [(each.first, at) for at, each in enumerate(stretches) if each.first > time]
    return min(later)[1] * _STRETCH_SIZE + time if later else place_now(stretches, time)
