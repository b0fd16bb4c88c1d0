"""Under a family's own rules the bots stay legal, and the coach heeds a rule or says it can't."""

from itertools import cycle

import pytest
from hypothesis import given

from farkle.protocol.analysis import Position
from farkle.rules import SPRINT, SeededDice, new_game, play
from farkle.strategy import advise, choose, review, scope, why_unsolvable
from tests.support.records import record_of
from tests.unit.rules.strategies import family_rules, seeded


def moves(rules, scores=(0, 0), **turn):
    advice = advise(Position(preset="basic", rules=rules, scores=scores, **turn))
    return {(move.keep, move.then): move for move in advice.moves}


@seeded(25)
@given(family_rules())
def test_the_bots_finish_a_game_under_any_rules(rules):
    game, dice = new_game(rules, ["ada", "bo"]), SeededDice.mix("bots")
    levels = cycle(["master", "steady", "novice"])
    for _ in range(5000):
        game, _ = play(game, choose(game, game.waiting_for[0], next(levels)), dice)
        if game.winner:
            break
    assert game.winner


def test_the_coach_counts_a_keep_past_an_exact_target_as_a_farkle():
    rated = moves({"exact": True, "min_bank": 300}, (9700, 0), dice=(1, 2), points=200)
    assert rated[(1,), "bank"].win == 1
    assert (rated[(1,), "roll"].farkle, rated[(1,), "roll"].win < 1) == (pytest.approx(1), True)


def test_the_coach_counts_every_try_of_the_last_die():
    once, thrice = (
        moves({"last_die_tries": tries}, dice=(1, 2), points=200)[(1,), "roll"] for tries in (1, 3)
    )
    assert (once.farkle, thrice.farkle) == pytest.approx((2 / 3, 8 / 27))
    assert thrice.win > once.win


def test_the_coach_counts_on_an_instant_win_when_nothing_else_will_do():
    rules = {"instant_win": "five_of_a_kind", "ending": "highest"}
    rated = moves(rules, (0, 500_000), dice=(1, 2, 2, 3, 4, 6))
    assert 6 / 6**5 <= rated[(1,), "roll"].win < 0.01


def test_the_coach_fears_no_penalty_that_the_floor_takes_away():
    turn = {"dice": (1, 2), "points": 200, "farkles": (2, 0)}
    harsh, mild = (
        moves({"farkle_penalty": 1000, "floor": floor}, **turn)[(1,), "roll"].win
        for floor in (False, True)
    )
    assert mild > harsh


def test_who_was_passed_is_advised_on_their_further_turn():
    rated = moves({"ending": "unbeaten"}, (10_000, 10_100), dice=(1, 2, 2, 3, 4, 6))
    assert rated[(1,), "bank"].win == 0 < rated[(1,), "roll"].win


@pytest.mark.parametrize(
    "rules", [{"confirm": True}, {"extend_triples": True}, {"turns": 3}, {"one_last_throw": True}]
)
def test_the_coach_advises_and_the_review_grades(rules):
    rated = moves(rules, dice=(1, 2, 2, 3, 4, 6))
    assert rated[(1,), "roll"].win > rated[(1,), "bank"].win
    graded = review(record_of(SPRINT.but(rules, target=1000)))
    assert (graded.ungraded, graded.fault) == (None, None)
    assert any(frame.decision for frame in graded.frames)


def test_a_houses_own_lines_can_be_solved():
    assert why_unsolvable(SPRINT.but(lines="111=1100, 35=150")) is None


def test_a_rule_that_nobody_taught_the_coach_gets_no_advice(monkeypatch):
    monkeypatch.setattr(scope, "_HEEDED", scope._HEEDED - {"floor"})
    assert "'floor'" in scope.why_no_advice(SPRINT.but(floor=True))


def test_the_coach_counts_having_to_open_again():
    rules = {"opening": 1000, "farkle_penalty": 500}
    position = {"scores": (500, 500), "farkles": (2, 0), "dice": (1, 2, 2, 3, 4, 6)}
    usual, again = (moves(rules | {"reopen": on}, **position) for on in (False, True))
    assert again[(1,), "roll"].win < usual[(1,), "roll"].win
