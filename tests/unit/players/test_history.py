"""A game is listed and counted once, whether its table or a browser tells of it first."""

from itertools import permutations

import pytest

from farkle.players.history import MOST_LISTED
from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.grades import Findings
from farkle.protocol.internal.profiles import AnswerDrill, DisownGame, KeepGames, NoteFindings
from farkle.protocol.internal.results import GameResult, SeatResult
from farkle.protocol.players import MyGame
from farkle.settings import Settings
from farkle.store import Store
from farkle.store.aggregates.profiles import Profiles
from farkle.store.worker.aggregate import Stored

NOW = 1_000_000


def from_table(game, ended=500):
    seat = SeatResult(seat="s", player="ada", name="Ada", crest=3, score=900, won=True)
    result = GameResult(game=game, kind="farkle", preset="sprint", ended=ended, seats=(seat,))
    return CountResult(result=result)


def from_browser(game, ended=400):
    kept = MyGame(game=game, seat="s", preset="sprint", ended=ended, won=True, rivals=["Bo"])
    return KeepGames(games=[kept])


def after(commands):
    """The profile and its history, and the last thing written."""
    profiles, stored = Profiles(Store(Settings(redis_url="redis://localhost")).home), Stored()
    for command in commands:
        if write := profiles.decide(stored, Request(Address.player("ada"), command), NOW):
            stored, last = Stored(value=write.value), write
    return *stored.value, last


@pytest.mark.parametrize(
    "order", list(permutations([from_table("g"), from_browser("g"), from_browser("g")]))
)
def test_the_tables_word_stands_in_any_order(order):
    profile, history, _ = after(order)
    assert (profile.name, profile.games, profile.wins) == ("Ada", 1, 0)
    assert history == ((500, "g", False, False, ()),)


def test_the_oldest_game_leaves_the_list_but_not_the_totals_and_is_not_taken_again():
    games = [from_table(f"g{number}", ended=number) for number in range(MOST_LISTED + 1)]
    profile, history, write = after([*games, from_browser("g0", ended=0)])
    assert (profile.games, len(history), history[-1].game) == (MOST_LISTED + 1, MOST_LISTED, "g1")
    assert write.also[-1][2:] == ("game:g0", "kept:g0", "found:g0")


def test_a_browser_whose_clock_is_ahead_does_not_keep_its_game_on_top():
    _, history, _ = after([from_browser("early", ended=9 * NOW), from_table("later", NOW + 1)])
    assert [each.game for each in history] == ["later", "early"]


def test_playing_alone_is_a_game_and_no_win():
    profile, _, _ = after([from_table("g")])
    assert (profile.games, profile.wins) == (1, 0)


def test_a_win_that_was_none_leaves_the_totals_once():
    found = NoteFindings(game="g", won=False, findings=Findings(), carried=True)
    profile, _, _ = after([from_browser("g"), found, found])
    assert (profile.games, profile.wins) == (1, 0)


def test_a_browsers_word_that_was_being_graded_does_not_outlast_the_tables():
    late = NoteFindings(game="g", won=True, findings=Findings(), carried=True)
    profile, _, _ = after([from_browser("g"), from_table("g"), late])
    assert (profile.games, profile.wins) == (1, 0)


def test_only_a_game_that_no_table_told_of_can_be_disowned():
    disowned = [DisownGame(game=game) for game in ("told", "kept", "kept")]
    profile, history, _ = after([from_table("told"), from_browser("kept"), *disowned])
    assert (profile.games, profile.wins, [each.game for each in history]) == (1, 0, ["told"])


def test_a_drills_last_answer_stands_and_outlasts_the_tables_word():
    answers = [AnswerDrill(game="g", move=3, solved=solved) for solved in (False, True)]
    _, (listed,), _ = after([from_browser("g"), *answers, from_table("g")])
    assert listed.answers == ((3, True),)
