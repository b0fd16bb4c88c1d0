"""Days, streaks and best scores."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from farkle.daily.days import begins, ends, read_day, require_today
from farkle.daily.diary import Diary
from farkle.pad_replay import replay_pad
from farkle.players.bests import with_bests
from farkle.players.profile import NAMELESS
from farkle.protocol.internal.results import GameResult, SeatResult
from farkle.protocol.pad import PadGame, PadPlayer
from farkle.protocol.record import RecordedMove
from farkle.rules import Refusal
from farkle.rules.ten_turns import TEN_TURNS

DAY = date(2027, 1, 2)
ADA = SeatResult(seat="a", player="a", name="Ada", crest=0, score=5000)
TEN = GameResult(
    game="g", kind="farkle", preset="sprint", rules={"turns": 10}, ended=0, seats=(ADA,)
)


def played(*days, late=()):
    diary = Diary()
    for number in days:
        day = DAY + timedelta(number)
        ended = ends(day) - (number not in late)
        diary = diary.with_attempt(day, f"table {number}").with_result(
            day, "g", 100 + number, ended
        )
    return diary


def test_a_day_lasts_from_the_first_time_zone_to_the_last():
    first, last = (datetime.fromtimestamp(at(DAY) / 1000, UTC) for at in (begins, ends))
    assert (f"{first:%d %H}", f"{last:%d %H}") == ("01 10", "03 12")
    require_today(DAY, begins(DAY))
    for now in (begins(DAY) - 1, ends(DAY)):
        with pytest.raises(Refusal, match="anywhere on Earth"):
            require_today(DAY, now)


def test_another_spelling_of_a_day_is_no_second_try():
    assert {read_day(each) for each in ("2027-01-02", " 2027-01-02 ", "20270102")} == {DAY}


@pytest.mark.parametrize(
    ("diary", "today", "streak", "longest"),
    [
        pytest.param(played(0, 1, 2), 2, 3, 3, id="three days running"),
        pytest.param(played(0, 1), 2, 2, 2, id="today is still to play"),
        pytest.param(played(0, 1), 3, 0, 2, id="a day was missed"),
        pytest.param(played(0, 1, 3), 3, 1, 2, id="and it begins again"),
        pytest.param(played(0, 2, 1), 2, 3, 3, id="tomorrow was played first"),
        pytest.param(played(0, 1, 2, late=[1]), 2, 1, 1, id="one was finished too late"),
        pytest.param(played(*range(40)), 39, 40, 40, id="longer than the days that are kept"),
    ],
)
def test_streaks(diary, today, streak, longest):
    assert (diary.streak_on(DAY + timedelta(today)), diary.longest_streak) == (streak, longest)


def test_days_from_a_wrong_clock_give_no_second_try():
    with pytest.raises(Refusal, match="You have played"):
        played(*range(400, 420), 0).with_attempt(DAY, "again")


@pytest.mark.parametrize(
    ("changes", "best"),
    [
        pytest.param({}, 5000, id="alone"),
        pytest.param({"typed": True}, 0, id="with real dice"),
        pytest.param({"seats": (ADA, ADA)}, 0, id="in company"),
        pytest.param({"rules": {"turns": 10, "three_pairs": 1500}}, 0, id="under house rules"),
        pytest.param({"daily": DAY, "ended": ends(DAY)}, 0, id="once the seed is out"),
    ],
)
def test_which_games_set_a_best(changes, best):
    assert with_bests(NAMELESS, replace(TEN, **changes)).best_ten_turns == best


def test_ten_turns_that_were_scored_offline_set_no_best():
    sent = PadGame(
        game="g0-abcdefghijkl",
        preset="sprint",
        rules=dict(TEN_TURNS),
        players=[PadPlayer(id="a", name="Ada", crest=0)],
        own_seat="a",
        moves=[RecordedMove(type="score", seat="a", points=500)] * 10,
        started=0,
        ended=1,
    )
    result = replay_pad(sent, "ada", "seed", today=2).result
    assert result.seats[0].score == 5000
    assert with_bests(NAMELESS, result).best_ten_turns == 0
