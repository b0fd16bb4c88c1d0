"""Puzzles come from the solver, and get harder."""

from statistics import fmean

from farkle.players.ladder import Ladder
from farkle.strategy import advise
from farkle.strategy.puzzles import puzzle


def test_the_natural_move_is_clearly_wrong_and_less_obviously_so_at_each_level():
    means = []
    for level in range(1, 6):
        puzzles = [puzzle(level, number) for number in range(1, 4)]
        assert len({repr(each.position) for each in puzzles}) == 3
        for each in puzzles:
            assert advise(each.position) == each.advice
            assert (each.advice.exact, each.advice.warning) == (True, None)
            assert each.natural in each.advice.moves
        costs = [each.advice.win - each.natural.win for each in puzzles]
        assert min(costs) >= 0.02
        means.append(fmean(costs))
    assert means == sorted(means, reverse=True)
    assert puzzle(5, 3) == puzzles[-1]


def test_right_answers_raise_the_level_and_only_a_first_answer_counts():
    ladder, levels = Ladder(), []
    for number, solved in enumerate([False, True, True, True, False, *[True] * 20], 1):
        ladder = ladder.with_answer(number, solved).with_answer(number, not solved)
        levels.append(ladder.progress.level)
    assert (levels[:5], levels[-1]) == ([1, 1, 1, 2, 1], 5)
    assert (ladder.progress.number, ladder.progress.solved) == (26, 23)
