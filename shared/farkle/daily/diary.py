"""What a profile keeps of its daily games. These fields are stored."""

from dataclasses import dataclass, replace
from datetime import date

from farkle.daily.days import ends
from farkle.rules.refusals import Refusal

_DAYS_KEPT = 14


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    day: date
    table: str
    game: str | None = None
    """Set, with the score, once it is finished."""
    score: int | None = None
    streak: int = 0
    """How many days in a row it completes. 0 unless it was finished in time."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Diary:
    attempts: tuple[Attempt, ...] = ()
    """Of the latest days, in their order."""
    longest_streak: int = 0
    best: int = 0

    def on(self, day: date) -> Attempt | None:
        return next((each for each in self.attempts if each.day == day), None)

    def has_finished(self, game: str) -> bool:
        """Asks the diary, which only a daily table writes. A browser can forge the history."""
        return any(each.game == game for each in self.attempts)

    def streak_on(self, day: date) -> int:
        """A streak is alive until a whole day has been missed."""
        alive = [each.streak for each in self.attempts if (day - each.day).days <= 1]
        return next(filter(None, reversed(alive)), 0)

    def with_attempt(self, day: date, table: str) -> "Diary":
        if self.on(day):
            raise already_played()
        in_order = sorted((*self.attempts, Attempt(day=day, table=table)), key=lambda one: one.day)
        farthest = sorted(in_order, key=lambda each: abs(each.day - day))[_DAYS_KEPT:]
        return replace(self, attempts=tuple(each for each in in_order if each not in farthest))

    def without(self, table: str) -> "Diary":
        return replace(self, attempts=tuple(one for one in self.attempts if one.table != table))

    def with_result(self, day: date, game: str, score: int, ended: int) -> "Diary":
        in_time = is_in_time(day, ended)
        attempts: list[Attempt] = []
        for each in self.attempts:
            if each.day == day:
                each = replace(each, game=game, score=score, streak=int(in_time))
            # Tomorrow's game may have been finished before today's, so later days count again.
            if each.streak and attempts and (each.day - attempts[-1].day).days == 1:
                each = replace(each, streak=attempts[-1].streak + 1)
            attempts.append(each)
        return Diary(
            attempts=tuple(attempts),
            longest_streak=max([self.longest_streak, *(each.streak for each in attempts)]),
            best=max(self.best, score * in_time),
        )


BLANK_DIARY = Diary()


def is_in_time(day: date, ended: int) -> bool:
    """Afterwards anyone can work out the dice, so a game that is finished then sets no record."""
    return ended < ends(day)


def already_played() -> Refusal:
    return Refusal("You have played this day's game. There is another tomorrow.", "already_played")
