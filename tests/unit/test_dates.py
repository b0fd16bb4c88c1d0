"""Which stretches had a wrong clock, told from how far the calendar led open time in each."""

import pytest

from farkle import clock
from farkle.wrong_dates import OpenPeriod, WrongDates

HOUR, DAY = 3_600_000, 86_400_000
START = 1_800_000_000_000


def shown_days(*evenings):
    """Evenings of three hours, on these days by the clock. Gives their days as the last shows."""
    stretches = [
        OpenPeriod(START + at * 3 * HOUR, day * DAY - at * 3 * HOUR)
        for at, day in enumerate(evenings)
    ]
    dates, games = WrongDates(stretches), [START + day * DAY + HOUR for day in evenings]
    return [round((dates.shown_date(game, games[-1]) - START) / DAY) for game in games]


@pytest.mark.parametrize(
    ("by_the_clock", "shown"),
    [
        ((0, 7, 1000), [0, 7, 1000]),
        ((0, 7, 379, 21), [0, 7, 21, 21]),
        ((0, 7, -351, 21), [0, 7, 7, 21]),
        ((0, -358, 14), [0, 0, 14]),
        ((365, 7), [7, 7]),
        ((0, 372, 14, 386, 28), [0, 14, 14, 28, 28]),
        ((0, 372, 14, 21, 200, 400), [0, 14, 14, 21, 200, 400]),
        ((0, 7, 14, -344, -343, 35), [0, 7, 14, 14, 14, 35]),
    ],
    ids=[
        "years off",
        "ahead",
        "behind",
        "behind on the second evening",
        "ahead from the start",
        "ahead twice",
        "once the calendar has passed the wrong date",
        "behind for two evenings",
    ],
)
def test_a_wrong_evening_is_dated_beside_a_right_one(by_the_clock, shown):
    assert shown_days(*by_the_clock) == shown


def test_a_game_really_played_at_a_once_wrong_date_keeps_it():
    assert shown_days(0, 372, 14, 21, 372)[-1] == 372


def test_open_time_stands_still_without_word_from_redis_and_never_goes_back(monkeypatch):
    steady = 0
    monkeypatch.setattr(clock, "_steady_ms", lambda: steady)
    ours = clock.Clock()
    ours.set(START, START)
    steady = 1000
    assert ours.now_ms() == START + 1000
    steady = 7 * DAY
    assert ours.now_ms() == START + clock.LONGEST_GAP_MS
    ours.set(START + 1000, START + 7 * DAY)
    assert ours.now_ms() == START + clock.LONGEST_GAP_MS
